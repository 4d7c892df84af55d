action-rally = Rally
action-rally-help =
    Give another ally within { $range } tiles { $ap ->
        [one] an extra action point
       *[other] { $ap } extra action points
    }{ $nerve ->
        [0] {""}
       *[other] {" "}and { $nerve } nerve
    }. It takes { $rounds } rounds to recover.
refusal-needs-another = Choose another soldier.
refusal-recovering =
    { $rounds ->
        [one] Can rally again next round.
       *[other] Can rally again in { $rounds } rounds.
    }
status-recovering = Recovering
status-recovering-help = Cannot rally again yet.
