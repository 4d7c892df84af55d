objective-protect =
    { $through_round ->
        [0] Keep the marked object whole
       *[other] Keep the marked object whole through round { $through_round }
    }
