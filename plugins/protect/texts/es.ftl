objective-protect =
    { $through_round ->
        [0] Mantén intacto el objeto marcado
       *[other] Mantén intacto el objeto marcado hasta el final de la ronda { $through_round }
    }
