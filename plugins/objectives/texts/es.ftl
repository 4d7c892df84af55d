objective-escort = Lleva a { $who } a la zona marcada
objective-capture = Haz prisionero a { $who }
objective-withdraw =
    { $soldiers ->
        [0] Retira a todos los que sigan en pie
        [one] Retira a un soldado
       *[other] Retira a { $soldiers } soldados
    }
objective-scripted = Cumple tus órdenes
