objective-protect =
    Keep { $who ->
        [none] the marked object whole
       *[other] { $who } alive
    }{ $through_round ->
        [0] {""}
       *[other] {" "}through round { $through_round }
    }
