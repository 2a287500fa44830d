"""What a game screen shows, as plain values, and all the wording of the front ends.

    session + ScreenState + Reader --view()--> GameView --> a front end draws it
         ^                                                        |
         +------------- Presenter.send(command) <-----------------+

`values` defines `GameView`, `game` builds it, and a `Presenter` keeps it up to date.
"""
