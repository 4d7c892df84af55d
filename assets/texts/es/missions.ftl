mission-untitled = Escaramuza
mission-glider = El planeador
mission-glider-briefing = 6 de junio de 1944, al amanecer. Tu planeador ha caído en el campo equivocado, a kilómetros del resto de la compañía. Tras los setos, al noreste, hay una granja con un camión en el patio y unos centinelas que aún no te han visto. Aprovecha los setos, rodea sus coberturas y hazte con ese camión.
mission-glider-clear = Despeja el camino y la granja
mission-glider-truck = Hazte con el camión
mission-arena = Arena
mission-arena-briefing = Dos escuadras iguales en un campo simétrico y con las mismas reglas. Gana quien mantenga el centro sin ningún enemigo dentro.
