# For sentences that differ between figurines and classic pieces: `figurines` or `classic`.
-set = fellowship
    .kind = figurines

# Each piece: its bare name, then the forms that a sentence needs.

name-silver-king = Gandalf
    .the = Gandalf
    .gender = masculine
name-silver-queen = Galadriel
    .the = Galadriel
    .gender = feminine
name-silver-rook = Boromir
    .the = Boromir
    .gender = masculine
name-silver-bishop = Frodo
    .the = Frodo
    .gender = masculine
name-silver-knight = Aragorn
    .the = Aragorn
    .gender = masculine
name-silver-pawn = Hobbit
    .the = the Hobbit
    .gender = masculine
name-bronze-king = Saruman
    .the = Saruman
    .gender = masculine
name-bronze-queen = Ringwraith
    .the = the Ringwraith
    .gender = neuter
name-bronze-rook = Orc
    .the = the Orc
    .gender = masculine
name-bronze-bishop = Cave Troll
    .the = the Troll
    .gender = masculine
name-bronze-knight = Uruk-hai
    .the = the Uruk-hai
    .gender = masculine
name-bronze-pawn = Goblin
    .the = the Goblin
    .gender = masculine

## For the armies page: each character, and its name in the boxed set’s rulebook.

about-silver-king = The wise wizard who guides the whole company.
boxed-silver-king = Gandalf
about-silver-queen = The lady of the Elves, who holds the light of a star.
boxed-silver-queen = Galadriel
about-silver-rook = A warrior as solid as a wall, with his shield and his horn.
boxed-silver-rook = Boromir
about-silver-bishop = The brave hobbit who carries the Ring.
boxed-silver-bishop = Frodo
about-silver-knight = The ranger who turns up where nobody expects him.
boxed-silver-knight = Aragorn
about-silver-pawn = Small, with big feet, and he never turns back.
boxed-silver-pawn = Hobbit
about-bronze-king = The proud wizard who wants the Ring for himself.
boxed-bronze-king = Saruman
about-bronze-queen = A shadow in a cloak, as swift as the wind.
boxed-bronze-queen = Ringwraith
about-bronze-rook = He charges straight on, behind a shield as big as a door.
boxed-bronze-rook = Orc
about-bronze-bishop = He has a huge club and a very small head.
boxed-bronze-bishop = Cave Troll
about-bronze-knight = A tireless runner who leaps over everything.
boxed-bronze-knight = Uruk-hai
about-bronze-pawn = All ears and mischief, and he brings his friends.
boxed-bronze-pawn = Goblin
