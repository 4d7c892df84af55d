objective-protect =
    Mantén { $who ->
        [none] intacto el objeto marcado
       *[other] con vida a { $who }
    }{ $through_round ->
        [0] {""}
       *[other] {" "}hasta el final de la ronda { $through_round }
    }
