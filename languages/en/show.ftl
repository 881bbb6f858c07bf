### The show. Each attribute is one way to say its message, and they take turns.
###
### A remark has no plain form, so a language may leave any out. A unit says only the lines that it
### has room for, so put each message's best first. Write lines that work in your language rather
### than translating these, and never be unkind to a child.

## Both games

# After one wrong answer in three, and after a Do It Yourself card that was missed.
# It must suit any question, no answer at all, and a small child.
remark-miss =
    .a = Never mind.
    .b = Not this time.
    .c = Bad luck!
    .d = That was a tricky one.
    .e = Worth a try!
    .f = I blame the question.
    .g = There are plenty more.
    .h = Shake it off!
    .i = We won't tell anyone.
    .j = Even the experts miss that.
    .k = That one got away.
    .l = Who writes these questions?
    .m = No harm done.
    .n = It happens to the best of us.
    .o = You'll remember it now.
    .p = On to the next one.
    .q = The judges say no.
    .r = Nobody knows everything.
# After a Do It Yourself card that was answered or performed.
remark-hit =
    .a = Nicely done!
    .b = You deserve it!
    .c = What a talent!
    .d = Take a bow!
    .e = You made it look easy.
    .f = A star is born!
# After the winner has been named and cheered. The game may also have been tied.
remark-finish =
    .a = Well played, everyone.
    .b = You have all been wonderful.
    .c = That's our show. Thanks for playing!
    .d = The winner may now be modest.
    .e = A big hand for all our players!
remark-close-finish =
    .a = What a finish! I could hardly watch.
    .b = It doesn't get much closer than that.
    .c = So close! We need a rematch.

## TV Guide

remark-tv-theme =
    .a = { SOUND("theme_tv") }
remark-tv-fanfare =
    .a = { SOUND("fanfare_tv") }
remark-tv-opening =
    .a = Thinking caps on!
    .b = Good luck, and no peeking.
    .c = Lights, camera, questions!
    .d = May the best sofa win.
# Said on every turn, and also when a team keeps its turn, so short and neutral.
tv-whose-question =
    .a = { $team ->
        [1] Team one.
       *[2] Team two.
      }
    .b = { $team ->
        [1] Team one, you're up.
       *[2] Team two, you're up.
      }
    .c = { $team ->
        [1] Now, team one.
       *[2] Now, team two.
      }
    .d = { $team ->
        [1] Your turn, team one.
       *[2] Your turn, team two.
      }
    .e = { $team ->
        [1] Go, team one!
       *[2] Go, team two!
      }
    .f = { $team ->
        [1] Ready, team one?
       *[2] Ready, team two?
      }
    .g = { $team ->
        [1] Team one is up.
       *[2] Team two is up.
      }
tv-named-question =
    .a = { $who }.
    .b = { $who }, you're up.
    .c = Now, { $who }.
    .d = Your turn, { $who }.
# The new total, after every right answer. Each syllable here slows the whole game.
tv-score =
    .a = That's { $points }.
    .b = Up to { $points }.
    .c = Yes! That's { $points }.
    .d = Score: { $points }.
    .e = That makes { $points }.
    .f = You have { $points }.
tv-extra-space =
    .a = An extra question space!
    .b = An extra question!
# The third wrong answer running.
remark-slump =
    .a = Your luck has to turn soon.
    .b = The next one could be yours.
    .c = Every great comeback begins like this.
remark-slump-over =
    .a = There you are!
    .b = I knew you could do it.
    .c = Back in business!
# Four right answers running, or eight, or twelve.
remark-streak =
    .a = { SOUND("sting_up") } What a streak!
    .b = { SOUND("sting_up") } One after another!
    .c = { SOUND("sting_up") } You're on fire!
    .d = { SOUND("sting_up") } Someone has been studying.
    .e = { SOUND("sting_up") } I may need harder questions.
# All three questions of a category, in All or Nothing.
remark-sweep =
    .a = { SOUND("sting_up") } All three!
    .b = { SOUND("sting_up") } A clean sweep!
    .c = { SOUND("sting_up") } You got the whole set!
    .d = { SOUND("sting_up") } Not a crumb left!
# An extra question.
remark-gamble-won =
    .a = { SOUND("sting_up") } The gamble pays off!
    .b = { SOUND("sting_up") } Fortune favors the brave.
    .c = { SOUND("sting_up") } You kept your nerve!
    .d = { SOUND("sting_up") } That was worth the risk.
remark-gamble-lost =
    .a = { SOUND("sting_down") } It was a brave try.
    .b = { SOUND("sting_down") } Easy come, easy go.
    .c = { SOUND("sting_down") } I would have risked it too.
    .d = { SOUND("sting_down") } It was fun while it lasted.
remark-steal =
    .a = { SOUND("sting_up") } What a steal!
    .b = { SOUND("sting_up") } Right from under their noses!
    .c = { SOUND("sting_up") } And in broad daylight!
# Both scores follow this, and each of the next four.
remark-lead =
    .a = You take the lead!
    .b = We have a new leader!
    .c = Look who's in front!
    .d = The lead changes hands!
    .e = And you're ahead!
    .f = Out in front!
# A failed steal has cost the lead.
remark-lead-lost =
    .a = That costs you the lead.
    .b = And you slip behind.
# In the lead, after trailing by five or more.
remark-comeback =
    .a = { SOUND("sting_up") } What a comeback!
    .b = { SOUND("sting_up") } All the way back to the top!
    .c = { SOUND("sting_up") } You turned it around!
    .d = { SOUND("sting_up") } Who saw that coming?
remark-nearly-home =
    .a = { SOUND("sting_close") } Just one space to go!
    .b = { SOUND("sting_close") } The finish is in sight!
    .c = { SOUND("sting_close") } One more space!
remark-nearly-won =
    .a = { SOUND("sting_close") } One more could win it!
    .b = { SOUND("sting_close") } The winning score is in reach!
    .c = { SOUND("sting_close") } Nearly there!
# The score of the team that has just answered comes first.
remark-scores =
    .a = { $own } { $own ->
        [one] point
       *[other] points
      } to { $other }.
remark-all-square =
    .a = Both teams have { $points }.
# The scores are equal, and that score has just been said.
remark-level =
    .a = It's all tied up!
    .b = Neck and neck!
    .c = And we have a tie!
    .d = The scores are even!

## Video Village

remark-village-theme =
    .a = { SOUND("theme_village") }
remark-village-fanfare =
    .a = { SOUND("fanfare_village") }
remark-village-opening =
    .a = The shops are open!
    .b = Mind the jail, and enjoy your stay.
    .c = It's a lovely day for a walk.
    .d = Bring your luck, we have the money.
# These two come on most rolls, so none may be longer than its plain form.
village-go-to-count =
    .a = Go to { $count }.
    .b = Move to { $count }.
village-collects-briefly =
    .a = You win { $dollars }.
    .b = Collect { $dollars }.
    .c = You get { $dollars }.
village-too-far =
    .a = Too far.
    .b = A bit too far.
    .c = That's too many.
    .d = Not quite.
remark-jailed =
    .a = { SOUND("sting_jail") } I'm sure it's all a mistake.
    .b = { SOUND("sting_jail") } I hear the soup is good.
    .c = { SOUND("sting_jail") } Don't forget to write!
    .d = { SOUND("sting_jail") } It's only a short visit.
    .e = { SOUND("sting_jail") } We'll bring you a cake.
    .f = { SOUND("sting_jail") } At least the room is free.
remark-still-in-jail =
    .a = The guard likes your company.
    .b = The door is stuck.
    .c = Keep digging!
    .d = Have some more soup.
    .e = That key doesn't fit.
    .f = Maybe next time.
# It follows all that happens where the player lands.
remark-escape =
    .a = { SOUND("sting_up") } And you're free!
    .b = { SOUND("sting_up") } What an escape!
    .c = { SOUND("sting_up") } Enjoy the fresh air!
    .d = { SOUND("sting_up") } The guard will miss you.
    .e = { SOUND("sting_up") } Out of jail, and looking good!
remark-wish-granted =
    .a = { SOUND("sting_magic") } Your wish came true!
    .b = { SOUND("sting_magic") } So the well really works!
    .c = { SOUND("sting_magic") } Now that is magic!
remark-wish-missed =
    .a = The well was not listening.
    .b = Just a splash, I'm afraid.
    .c = The frog says sorry.
    .d = It was a good wish, though.
# It follows the word for a tag, and the tagger then chooses.
remark-tag =
    .a = Fancy meeting you here!
    .b = This space is too small for two.
    .c = Two on one space!
    .d = Well, this is awkward.
# To the player who was tagged.
remark-sent-back =
    .a = { SOUND("sting_down") } You get to see it all again.
    .b = { SOUND("sting_down") } A little walk is good for you.
    .c = { SOUND("sting_down") } You know the way by now.
# At the auction, the player took the better of the offer and the card.
remark-bargain =
    .a = { SOUND("sting_up") } That was the better deal!
    .b = { SOUND("sting_up") } You chose well!
    .c = { SOUND("sting_up") } You have a nose for business.
    .d = { SOUND("sting_up") } Can you see through cards?
# The player took the worse.
remark-blunder =
    .a = Well, you couldn't have known.
    .b = That's auctions for you.
    .c = I would have done the same.
    .d = Let's not think about that.
# Fifty dollars or more, in cash or as a key card.
remark-windfall =
    .a = Lucky you!
    .b = You'll need bigger pockets.
    .c = Now we're shopping!
    .d = That's a fine prize.
    .e = Remember your friends!
# The lead has changed hands. The sums are the two highest totals.
remark-richest =
    .a = { $who } takes the lead, { $best } dollars to { $second }.
    .b = { $who } is now the richest, { $best } dollars to { $second }.
    .c = { $who } has the most money, { $best } dollars to { $second }.
# The same, from far behind.
remark-back-on-top =
    .a = { SOUND("sting_up") } What a comeback! { $who } leads, { $best } dollars to { $second }.
    .b = { SOUND("sting_up") } From rags to riches! { $who } leads, { $best } dollars to { $second }.
