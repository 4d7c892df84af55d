action-rally = Arengar
action-rally-help =
    Da { $ap ->
        [one] un punto de acción más
       *[other] { $ap } puntos de acción más
    }{ $nerve ->
        [0] {""}
       *[other] {" "}y { $nerve } de temple
    } a otro aliado a { $range } casillas o menos. Tarda { $rounds } rondas en recuperarse.
refusal-needs-another = Elige a otro soldado.
refusal-recovering =
    { $rounds ->
        [one] Podrá arengar de nuevo en la próxima ronda.
       *[other] Podrá arengar de nuevo dentro de { $rounds } rondas.
    }
status-recovering = Recuperándose
status-recovering-help = Aún no puede volver a arengar.
