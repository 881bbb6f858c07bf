### All that the unit says, in its plain form. docs/making-it-yours/languages.md explains it.
###
### A fact is a number, or another message: $who is a team or a player. A message that only names
### something for others to use has no full stop.

## The unit

ready = Ready.
nothing-yet = Nothing to repeat.
bad-setting = Check the settings file.
pads-lost = I can't find the touch pads.
pads-back = The pads are back.
cage-lost = I can't find the cage.
cage-back = The cage is back.
battery-low = The battery is low.
not-saving = Play is not being saved.
restarted = Sorry, I had to restart.
self-test = Self test.
press-selector = Press the selector.
press-cheers = Press thumbs up.
press-jeers = Press thumbs down.
touch-pad = { $pad ->
    [10] Touch pad one zero.
    [11] Touch pad one one.
   *[other] Touch pad { $pad }.
  }
turn-cage = Turn the cage.
good = Good.
not-found = Not found.
test-over = The test is over.
used-up = That's every category. Starting over.
no-board = I can't read the board.
volume = Volume { $level }.
# A name or an answer, said by itself.
alone = { $words }.
number = { $value }

## The games' titles

classic = Classic remote
tv-guide = TV Guide
team-challenge = Team Challenge
all-or-nothing = All or Nothing
video-village = Video Village
own-game = Your own game { $place }

## Answers

yes = yes
no = no
right = right
wrong = wrong
true = true
false = false
score = score
undo = take back a move
change-game = change game
points = { $points } { $points ->
    [one] point
   *[other] points
  }
# One of a question's choices, after the number of its pad.
choice = { $number }: { $words }

## Asking

menu = Menu.
leave = Leave this game?
which-game = Which game?
play-again = Play again?
how-many-points = How many points?
true-or-false = True or false?
right-or-wrong = Right or wrong?
right-or-wrong-for = { $who }, right or wrong?
say-answer = Answer, then press thumbs up.
up-or-down = Thumbs up, or down?
how-to-choose = Selector to step, thumbs up to choose.
buttons = Thumbs up for { $first }, thumbs down for { $second }.
jeers-for = Thumbs down for { $answer }.
or-select = Or select { $answer }.
either = { $first } or { $second }?
any-of = { $first }, or { $second }, or { $third }?

## Both games

welcome = Welcome to { $game }!
welcome-back = Welcome back to { $game }!
our-board = On the Birdcage board.
your-board = On your board, number { $number }.
old-save = The saved game no longer fits.
answer-is = The answer is { $answer }.
undone = Taken back.
no-undo = Nothing to undo.
# After an undo: the number or the roll will not be drawn afresh.
same-again = It will come up the same.
time-up = Time is up!
tie = It's a tie!
wins = { $who } wins!

## TV Guide

tv-team = Team { $number }
tv-steal = steal
tv-pass = pass
tv-whose-question = { $team ->
    [1] Team one's question.
   *[2] Team two's question.
  }
# The same, for a team with a name of its own.
tv-named-question = { $who }, your question.
tv-press-selector = { $who }, press the selector.
tv-selector-or-pads = Press the selector, or touch pad one, two or three.
tv-points-briefly = Points?
# The three digits of a category.
tv-category = Number { $first } { $second } { $third }.
tv-worth = { points }.
tv-now-for = Now for { points }.
tv-at-stake = { points } at stake.
tv-go-on = Try an extra question?
tv-can-steal = { $who } can steal!
tv-steal-or-pass = { $who }: steal, or pass?
# The team's new total, after a right answer.
tv-score = Score: { $points }.
tv-score-after-loss = { tv-score }
tv-has = { $who } has { points }.
tv-has-on-space = { $who } has { points }, on space { $space }.
tv-loses = { $who } loses { points }.
tv-bonus = Eight bonus points!
tv-space = Space { $space }.
tv-go-to-space = Go to space { $space }.
tv-extra-space = An extra-question space!
tv-move-one = Move one space.
tv-move-one-onto-extra = Move one space, onto an extra-question space!

## Video Village: spaces, each as a sentence

village-bus-stop = Bus Stop.
village-take-a-chance = Take a Chance!
village-do-it-yourself = Do It Yourself!
village-town-council = Town Council.
village-auction-block = Auction Block.
village-finders-keepers = Finders Keepers!
village-camera = Camera Shop.
village-bank = The Bank.
village-jewelry = Jewelry Store.
village-outdoor = Outdoor Shop.
village-appliances = Appliances.
village-wishing-well = Wishing Well.
village-u-turn = U-turn! You roll, they move.
village-cross-bridge = Cross the bridge!
village-safety-zone = Safety Zone.
village-prize-or-bench = Lose a prize, or go back.
village-reverse = Reverse!
village-exchange = Exchange places!
village-finish = Finish!
village-free-turn = Free turn!
village-lose-turn = Lose a turn.
village-cash-or-turn = Cash, or a free turn.
village-one-two-three-go = One, two, three, go!
village-money-space = { $dollars } dollars.

## Video Village: names and answers

village-player = Player { $number }
village-dollars = { $dollars } dollars
village-money = Money Street
village-bridge = Bridge Street
village-magic = Magic Mile
village-start = Start
village-jail = jail
village-jail-door = the jail door
village-bench = the bench
village-odd = odd
village-even = even
village-race = the race
village-send-back = send them back
village-agree = agree
village-disagree = disagree
# A vote's result.
village-tie = a tie
village-collect = collect
village-pay = pay
village-forward = forward
village-back = back
village-a-free-turn = free turn
village-a-lost-turn = lose a turn
village-to-jail = go to jail
village-to-bench = go to the bench
village-nothing = nothing
village-question = a question
village-stunt = a stunt
village-empty = no card left
village-other-amount = another amount
village-give-up-key = { $store ->
    [village-camera] give up the key to Camera Shop
    [village-bank] give up the key to the Bank
    [village-jewelry] give up the key to Jewelry Store
    [village-outdoor] give up the key to Outdoor Shop
   *[village-appliances] give up the key to Appliances
  }

## Video Village: asking

village-how-many-players = How many players?
village-use-the-box = Use the box's cards?
village-with-races = Play with races?
village-have-tubes = Do you have tubes?
village-cage-or-selector = Turn the cage, or press the selector.
# The call to roll, once players know what to do.
village-your-turn = { $who }.
village-roll = { $who }, roll.
village-roll-low = { $who }, roll. One, two, three, go!
village-roll-odd = { $who }, roll odd for { $dollars } dollars.
village-roll-for-bid = { $who }, roll for the auction.
village-guess = { $who }, guess your way out.
village-wish = { $who }, wish for a number.
village-bid = Mayor, your bid?
village-offer = The offer is { $dollars } dollars.
village-take-it = { $who }, take it?
village-who-won = Who won the race?
village-race-rules = Eight taps after go.
# With the box's own cards, players enter what a card says, and a large sum a digit at a time.
village-what-card = What does it say?
village-how-much = How much?
village-how-far = How far?
village-hundreds = Hundreds?
village-tens = How many tens?
village-ones = How many ones?

## Video Village: what happens

village-against = { $first } against { $second }.
village-is-mayor = { $who } is the Mayor.
village-high-roll = High roll starts.
village-starts = { $who } goes first.
# $place is village-start, village-jail, village-jail-door or village-bench.
village-go-to = Go to { $place }.
# $street is village-money, village-bridge or village-magic, and $count a space on it.
village-go-to-street = Go to { $street } { $count }.
village-street = { $street } { $count }.
# The space of that number, on the same street.
village-go-to-count = Go to { $count }.
village-go-forward = Forward { $spaces }.
village-go-back = Back { $spaces }.
# On an owner's board, which has no numbers. $space is one of the sentences above.
village-forward-onto = Forward { $spaces }, onto { $space }
village-back-onto = Back { $spaces }, onto { $space }
village-too-far = Too far.
village-stay = Stay put.
village-tag = Tag!
village-no-effect = Not from there.
village-collects = Collect { $dollars } dollars.
village-collects-briefly = Collect { $dollars }.
# The sum has just been named.
village-collect-it = Collect.
village-pays = Pay { $dollars } dollars.
village-bonus = Bonus!
village-draw = Draw a card.
village-card = Card { $number }.
village-question-for = A question for { $dollars } dollars.
village-stunt-for = A stunt for { $dollars } dollars.
village-key = A key card worth { $dollars } dollars.
village-was-worth = It was worth { $dollars } dollars.
village-misses-turn = { $who } will miss a turn.
village-go = Go!
village-false-start = You went too early!
village-won-race = { $who } wins the race!
village-game-over = Game over.
village-next-game = Next game!

## Video Village: the score. The last three follow either of the first two.

village-has = { $who } has { $dollars } dollars.
village-has-keys = { $who } has { $dollars } dollars, and keys worth { $worth } dollars.
village-at = At { $place }.
village-at-street = At { $street } { $count }.
village-will-miss = Will miss a turn.
