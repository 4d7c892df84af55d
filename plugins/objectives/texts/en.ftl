objective-escort = Bring { $who } to the marked zone
objective-capture = Take { $who } prisoner
objective-withdraw =
    { $soldiers ->
        [0] Withdraw everyone who still stands
        [one] Withdraw one soldier
       *[other] Withdraw { $soldiers } soldiers
    }
objective-scripted = Carry out your orders
