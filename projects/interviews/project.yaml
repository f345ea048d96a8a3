# A FICTIONAL study. A language model wrote the interviews and made every coding (model-labelled), with
# the faults that real teams have. The nurses and the coders do not exist, and nothing here is a finding.
#
# Three coders coded six interviews, met, and coded six more.
coincide: 1
name: Night-shift interviews (fictional)
coders: [ana, ben, chen]
rounds: [pilot, final]

domains:
  emotion:
    definition: A feeling that the nurse states or plainly shows
    codes:
      worry: Fear that something will go wrong, at work or at home
      relief: The easing of a fear or a strain
      frustration: Anger at what others could change and do not
      pride: Satisfaction in one's own skill or care
  topic:
    definition: What the passage is about
    codes:
      workload: The amount and pace of the work on a shift
      staffing: How many people are on duty, and with what skills
      family: Partners, children and parents
      sleep: Getting, losing or timing sleep
  coping:
    definition: What the nurse does to keep going
    codes:
      peer_support: Help or company from other staff
      humour: Jokes and games, as a way to bear the work
      routine: A fixed habit before, during or after a shift
      faith: Prayer or religious practice

codes:
  quotable: Worth quoting in the paper

read_by: all
documents:
  i1: {file: texts/i1.txt, round: pilot}
  i2: {file: texts/i2.txt, round: pilot}
  i3: {file: texts/i3.txt, round: pilot}
  i4: {file: texts/i4.txt, round: pilot}
  i5: {file: texts/i5.txt, round: pilot}
  i6: {file: texts/i6.txt, round: pilot}
  i7: {file: texts/i7.txt, round: final}
  i8: {file: texts/i8.txt, round: final}
  i9: {file: texts/i9.txt, round: final}
  i10: {file: texts/i10.txt, round: final}
  i11: {file: texts/i11.txt, round: final}
  i12: {file: texts/i12.txt, round: final}

segments:
  - {document: i1, coder: ana, code: workload, quote: "Some nights I do not sit down until four, and the notes get written after the day staff arrive."}
  - {document: i1, coder: ana, code: staffing, quote: "There should be four of us and mostly there are three. That is nine or ten patients each, all needing something."}
  - {document: i1, coder: ana, code: worry, quote: "I keep thinking I will miss the one who is quietly getting worse."}
  - {document: i1, coder: ana, code: family, quote: "I get home just as he is putting his shoes on for school, so we have breakfast in the hall, standing up. He thinks all mothers do that."}
  - {document: i1, coder: ana, code: quotable, quote: "so we have breakfast in the hall, standing up. He thinks all mothers do that."}
  - {document: i1, coder: ana, code: peer_support, quote: "At three we make toast and eat it together, whoever is free. You can say anything over that toast."}
  - {document: i1, coder: ana, code: relief, quote: "When he opened his eyes and asked for tea, my knees went."}
  - {document: i1, coder: ana, code: sleep, quote: "Sleep comes in two halves, one before the school run and one after tea."}
  - {document: i1, coder: ana, code: routine, quote: "I have a bath first and read three pages, never more, and that tells my body it is night."}
  - {document: i1, coder: ana, code: frustration, quote: "So a registered nurse spends half an hour stealing pillowcases from other wards, and it drives me mad."}
  - {document: i1, coder: ana, code: humour, quote: "We call it going shopping, and we take orders."}
  - {document: i1, coder: ana, code: pride, quote: "A student told me she wants to do nights because of me. I did not know where to look, but I was pleased for a week."}
  - {document: i1, coder: ben, code: workload, quote: "Some nights I do not sit down until four, and the notes get written after the day staff arrive."}
  - {document: i1, coder: ben, code: workload, quote: "There should be four of us and mostly there are three. That is nine or ten patients each, all needing something."}
  - {document: i1, coder: ben, code: worry, quote: "I keep thinking I will miss the one who is quietly getting worse."}
  - {document: i1, coder: ben, code: family, quote: "My son is seven. I get home just as he is putting his shoes on for school, so we have breakfast in the hall, standing up. He thinks all mothers do that."}
  - {document: i1, coder: ben, code: peer_support, quote: "At three we make toast and eat it together, whoever is free. You can say anything over that toast."}
  - {document: i1, coder: ben, code: relief, quote: "When he opened his eyes and asked for tea, my knees went. He went home on the Friday."}
  - {document: i1, coder: ben, code: sleep, quote: "Sleep comes in two halves, one before the school run and one after tea. I have a bath first and read three pages, never more, and that tells my body it is night."}
  - {document: i1, coder: ben, code: routine, quote: "I have a bath first and read three pages, never more, and that tells my body it is night."}
  - {document: i1, coder: ben, code: frustration, quote: "They took away our linen delivery to save money. So a registered nurse spends half an hour stealing pillowcases from other wards, and it drives me mad."}
  - {document: i1, coder: ben, code: humour, quote: "We call it going shopping, and we take orders."}
  - {document: i1, coder: ben, code: pride, quote: "A student told me she wants to do nights because of me. I did not know where to look, but I was pleased for a week."}
  - {document: i1, coder: chen, code: staffing, quote: "We start at half past seven with twenty-eight beds. Some nights I do not sit down until four, and the notes get written after the day staff arrive."}
  - {document: i1, coder: chen, code: staffing, quote: "There should be four of us and mostly there are three."}
  - {document: i1, coder: chen, code: worry, quote: "I keep thinking I will miss the one who is quietly getting worse."}
  - {document: i1, coder: chen, code: family, quote: "I get home just as he is putting his shoes on for school, so we have breakfast in the hall, standing up."}
  - {document: i1, coder: chen, code: routine, quote: "At three we make toast and eat it together, whoever is free."}
  - {document: i1, coder: chen, code: relief, quote: "When he opened his eyes and asked for tea, my knees went."}
  - {document: i1, coder: chen, code: sleep, quote: "Sleep comes in two halves, one before the school run and one after tea."}
  - {document: i1, coder: chen, code: routine, quote: "I have a bath first and read three pages, never more, and that tells my body it is night."}
  - {document: i1, coder: chen, code: frustration, quote: "So a registered nurse spends half an hour stealing pillowcases from other wards, and it drives me mad."}
  - {document: i1, coder: chen, code: peer_support, quote: "We call it going shopping, and we take orders."}
  - {document: i1, coder: chen, code: pride, quote: "I did not know where to look, but I was pleased for a week."}

  - {document: i2, coder: ana, code: sleep, quote: "I slept at last."}
  - {document: i2, coder: ana, code: relief, quote: "I slept at last."}
  - {document: i2, coder: ana, code: staffing, quote: "We had five admissions between midnight and two. Each one is an hour of forms, with nobody spare to answer the bells. You just go faster."}
  - {document: i2, coder: ana, code: staffing, quote: "I have asked three times for a second pair of hands, and I get a thank-you email."}
  - {document: i2, coder: ana, code: frustration, quote: "It makes me want to throw the computer out of the window."}
  - {document: i2, coder: ana, code: humour, quote: "The window only opens four inches, of course."}
  - {document: i2, coder: ana, code: family, quote: "My mother lives with us now. I ring her on my break, and if she does not pick up I imagine her on the bathroom floor."}
  - {document: i2, coder: ana, code: worry, quote: "I ring her on my break, and if she does not pick up I imagine her on the bathroom floor."}
  - {document: i2, coder: ana, code: routine, quote: "I drive home by the coast road. Same road, same song, then a shower before I speak to anyone."}
  - {document: i2, coder: ana, code: peer_support, quote: "When a patient of mine died in the autumn, the other staff nurse took my bay without a word. She sent me off the ward with her own sandwich."}
  - {document: i2, coder: ana, code: staffing, quote: "On Tuesday the rota showed four names, and all four turned up."}
  - {document: i2, coder: ana, code: relief, quote: "I could have wept. It was like putting down the shopping."}
  - {document: i2, coder: ana, code: quotable, quote: "It was like putting down the shopping."}
  - {document: i2, coder: ana, code: pride, quote: "I can tell from the doorway when somebody is turning septic. It took me twenty years to learn, and no machine does it better."}
  - {document: i2, coder: ben, code: sleep, quote: "I slept at last."}
  - {document: i2, coder: ben, code: workload, quote: "We had five admissions between midnight and two. Each one is an hour of forms, with nobody spare to answer the bells. You just go faster."}
  - {document: i2, coder: ben, code: staffing, quote: "I have asked three times for a second pair of hands, and I get a thank-you email."}
  - {document: i2, coder: ben, code: frustration, quote: "I have asked three times for a second pair of hands, and I get a thank-you email. It makes me want to throw the computer out of the window."}
  - {document: i2, coder: ben, code: humour, quote: "It makes me want to throw the computer out of the window. The window only opens four inches, of course."}
  - {document: i2, coder: ben, code: family, quote: "My mother lives with us now. I ring her on my break, and if she does not pick up I imagine her on the bathroom floor. Usually she has the radio on."}
  - {document: i2, coder: ben, code: worry, quote: "I ring her on my break, and if she does not pick up I imagine her on the bathroom floor."}
  - {document: i2, coder: ben, code: routine, quote: "I drive home by the coast road. Same road, same song, then a shower before I speak to anyone. It takes ten minutes longer than the bypass."}
  - {document: i2, coder: ben, code: peer_support, quote: "When a patient of mine died in the autumn, the other staff nurse took my bay without a word. She sent me off the ward with her own sandwich. I have done the same for her since."}
  - {document: i2, coder: ben, code: quotable, quote: "She sent me off the ward with her own sandwich."}
  - {document: i2, coder: ben, code: workload, quote: "On Tuesday the rota showed four names, and all four turned up."}
  - {document: i2, coder: ben, code: relief, quote: "I could have wept. It was like putting down the shopping."}
  - {document: i2, coder: ben, code: pride, quote: "I can tell from the doorway when somebody is turning septic. It took me twenty years to learn, and no machine does it better."}
  - {document: i2, coder: chen, code: sleep, quote: "I slept at last."}
  - {document: i2, coder: chen, code: relief, quote: "I slept at last."}
  - {document: i2, coder: chen, code: workload, quote: "We had five admissions between midnight and two. Each one is an hour of forms, with nobody spare to answer the bells."}
  - {document: i2, coder: chen, code: staffing, quote: "I have asked three times for a second pair of hands, and I get a thank-you email."}
  - {document: i2, coder: chen, code: frustration, quote: "It makes me want to throw the computer out of the window."}
  - {document: i2, coder: chen, code: family, quote: "My mother lives with us now."}
  - {document: i2, coder: chen, code: worry, quote: "I ring her on my break, and if she does not pick up I imagine her on the bathroom floor."}
  - {document: i2, coder: chen, code: routine, quote: "Same road, same song, then a shower before I speak to anyone."}
  - {document: i2, coder: chen, code: peer_support, quote: "When a patient of mine died in the autumn, the other staff nurse took my bay without a word."}
  - {document: i2, coder: chen, code: staffing, quote: "On Tuesday the rota showed four names, and all four turned up."}
  - {document: i2, coder: chen, code: relief, quote: "It was like putting down the shopping."}
  - {document: i2, coder: chen, code: quotable, quote: "It was like putting down the shopping."}
  - {document: i2, coder: chen, code: pride, quote: "It took me twenty years to learn, and no machine does it better."}

  - {document: i3, coder: ana, code: worry, quote: "Before every shift I feel sick that something will happen and I will not know what to do."}
  - {document: i3, coder: ana, code: workload, quote: "The drug round takes me two hours. Then it is observations, then turns, then observations again."}
  - {document: i3, coder: ana, code: peer_support, quote: "She just appears beside me and says, right, we will do this one together. I would have left without her."}
  - {document: i3, coder: ana, code: sleep, quote: "I cannot sleep in daylight. I get three hours, perhaps four, and wake up not knowing what day it is."}
  - {document: i3, coder: ana, code: pride, quote: "Last week I got a cannula in first time, after the doctor had failed. I walked down that corridor about ten feet tall."}
  - {document: i3, coder: ana, code: family, quote: "My dad waits up, the wrong way round. He will not have his breakfast until I text to say I am home."}
  - {document: i3, coder: ana, code: relief, quote: "When I see his thumbs-up, the whole night drops off me."}
  - {document: i3, coder: ana, code: frustration, quote: "I was promised a mentor and I have met her twice. It annoys me, because they put it in the brochure."}
  - {document: i3, coder: ana, code: routine, quote: "I write the same list on the back of my hand at the start of every shift. Keys, pen, breathe."}
  - {document: i3, coder: ana, code: quotable, quote: "Keys, pen, breathe."}
  - {document: i3, coder: ben, code: worry, quote: "Before every shift I feel sick that something will happen and I will not know what to do."}
  - {document: i3, coder: ben, code: workload, quote: "The drug round takes me two hours. Then it is observations, then turns, then observations again. When the agency nurse cancels, I do her bay as well."}
  - {document: i3, coder: ben, code: peer_support, quote: "There is a healthcare assistant who has been here since before I was born. She just appears beside me and says, right, we will do this one together. I would have left without her."}
  - {document: i3, coder: ben, code: sleep, quote: "I cannot sleep in daylight. I get three hours, perhaps four, and wake up not knowing what day it is. My flatmates are students, which does not help."}
  - {document: i3, coder: ben, code: pride, quote: "Last week I got a cannula in first time, after the doctor had failed. I walked down that corridor about ten feet tall."}
  - {document: i3, coder: ben, code: quotable, quote: "I walked down that corridor about ten feet tall."}
  - {document: i3, coder: ben, code: humour, quote: "Then somebody was sick on my shoes."}
  - {document: i3, coder: ben, code: family, quote: "My dad waits up, the wrong way round. He will not have his breakfast until I text to say I am home. When I see his thumbs-up, the whole night drops off me."}
  - {document: i3, coder: ben, code: relief, quote: "When I see his thumbs-up, the whole night drops off me."}
  - {document: i3, coder: ben, code: frustration, quote: "I was promised a mentor and I have met her twice. It annoys me, because they put it in the brochure."}
  - {document: i3, coder: ben, code: routine, quote: "I write the same list on the back of my hand at the start of every shift. Keys, pen, breathe. It has mostly worn off by morning."}
  - {document: i3, coder: ben, code: quotable, quote: "I write the same list on the back of my hand at the start of every shift. Keys, pen, breathe."}
  - {document: i3, coder: chen, code: worry, quote: "Before every shift I feel sick that something will happen and I will not know what to do."}
  - {document: i3, coder: chen, code: staffing, quote: "When the agency nurse cancels, I do her bay as well."}
  - {document: i3, coder: chen, code: peer_support, quote: "She just appears beside me and says, right, we will do this one together."}
  - {document: i3, coder: chen, code: sleep, quote: "I cannot sleep in daylight. I get three hours, perhaps four, and wake up not knowing what day it is."}
  - {document: i3, coder: chen, code: relief, quote: "I walked down that corridor about ten feet tall."}
  - {document: i3, coder: chen, code: quotable, quote: "I walked down that corridor about ten feet tall."}
  - {document: i3, coder: chen, code: family, quote: "My dad waits up, the wrong way round. He will not have his breakfast until I text to say I am home."}
  - {document: i3, coder: chen, code: relief, quote: "When I see his thumbs-up, the whole night drops off me."}
  - {document: i3, coder: chen, code: frustration, quote: "It annoys me, because they put it in the brochure."}

  - {document: i4, coder: ana, code: staffing, quote: "The first hour goes on ringing round for cover. By nine I know how short we are, and who will be doing the work of two."}
  - {document: i4, coder: ana, code: staffing, quote: "They move my people to other wards without asking."}
  - {document: i4, coder: ana, code: frustration, quote: "I plan the night, and somebody in an office unplans it. I am tired of being polite about it."}
  - {document: i4, coder: ana, code: humour, quote: "We have a league table for the strangest thing said to us after midnight. The winner gets the good chair."}
  - {document: i4, coder: ana, code: family, quote: "My husband works days. We leave notes for each other on the fridge, and some weeks the fridge is the marriage."}
  - {document: i4, coder: ana, code: quotable, quote: "We leave notes for each other on the fridge, and some weeks the fridge is the marriage."}
  - {document: i4, coder: ana, code: relief, quote: "The best sound I know is the lift doors at seven. Everyone is alive, and I can put it all down."}
  - {document: i4, coder: ana, code: peer_support, quote: "The other night sisters and I ring each other at two. Officially it is about beds. Really it is to hear somebody say that you made the right call."}
  - {document: i4, coder: ana, code: sleep, quote: "I lie awake until noon going through the drug charts in my head."}
  - {document: i4, coder: ana, code: worry, quote: "I am always afraid that I signed for something I did not check."}
  - {document: i4, coder: ana, code: routine, quote: "Before handover I walk the ward once, clockwise, and look at every face. I have done that since I was a student."}
  - {document: i4, coder: ana, code: pride, quote: "In nine years we have not had a pressure sore on my nights, and I tell everybody."}
  - {document: i4, coder: ben, code: workload, quote: "The first hour goes on ringing round for cover. By nine I know how short we are, and who will be doing the work of two."}
  - {document: i4, coder: ben, code: workload, quote: "They move my people to other wards without asking."}
  - {document: i4, coder: ben, code: frustration, quote: "I plan the night, and somebody in an office unplans it. I am tired of being polite about it."}
  - {document: i4, coder: ben, code: humour, quote: "We have a league table for the strangest thing said to us after midnight. The winner gets the good chair. It sounds childish, but a team that is laughing will tell you when it is struggling."}
  - {document: i4, coder: ben, code: family, quote: "My husband works days. We leave notes for each other on the fridge, and some weeks the fridge is the marriage. It has been that way for eleven years."}
  - {document: i4, coder: ben, code: quotable, quote: "We leave notes for each other on the fridge, and some weeks the fridge is the marriage."}
  - {document: i4, coder: ben, code: relief, quote: "The best sound I know is the lift doors at seven. Everyone is alive, and I can put it all down."}
  - {document: i4, coder: ben, code: peer_support, quote: "The other night sisters and I ring each other at two. Officially it is about beds. Really it is to hear somebody say that you made the right call."}
  - {document: i4, coder: ben, code: sleep, quote: "I lie awake until noon going through the drug charts in my head. I am always afraid that I signed for something I did not check. I get up at four feeling hungover."}
  - {document: i4, coder: ben, code: worry, quote: "I am always afraid that I signed for something I did not check."}
  - {document: i4, coder: ben, code: routine, quote: "Before handover I walk the ward once, clockwise, and look at every face. I have done that since I was a student."}
  - {document: i4, coder: ben, code: pride, quote: "In nine years we have not had a pressure sore on my nights, and I tell everybody."}
  - {document: i4, coder: chen, code: staffing, quote: "The first hour goes on ringing round for cover. By nine I know how short we are, and who will be doing the work of two."}
  - {document: i4, coder: chen, code: staffing, quote: "They move my people to other wards without asking. I plan the night, and somebody in an office unplans it."}
  - {document: i4, coder: chen, code: frustration, quote: "I am tired of being polite about it."}
  - {document: i4, coder: chen, code: peer_support, quote: "We have a league table for the strangest thing said to us after midnight. The winner gets the good chair. It sounds childish, but a team that is laughing will tell you when it is struggling."}
  - {document: i4, coder: chen, code: family, quote: "My husband works days. We leave notes for each other on the fridge, and some weeks the fridge is the marriage."}
  - {document: i4, coder: chen, code: relief, quote: "Everyone is alive, and I can put it all down."}
  - {document: i4, coder: chen, code: peer_support, quote: "Really it is to hear somebody say that you made the right call."}
  - {document: i4, coder: chen, code: sleep, quote: "I lie awake until noon going through the drug charts in my head."}
  - {document: i4, coder: chen, code: worry, quote: "I am always afraid that I signed for something I did not check."}
  - {document: i4, coder: chen, code: routine, quote: "Before handover I walk the ward once, clockwise, and look at every face."}
  - {document: i4, coder: chen, code: pride, quote: "In nine years we have not had a pressure sore on my nights, and I tell everybody."}

  - {document: i5, coder: ana, code: staffing, quote: "I can be walking one gentleman back to bed while two alarms go behind me. There is only one of me."}
  - {document: i5, coder: ana, code: worry, quote: "It is the falls I dread. I hear a noise and my heart is going before I have stood up."}
  - {document: i5, coder: ana, code: faith, quote: "I say a prayer in the car park before I go in."}
  - {document: i5, coder: ana, code: family, quote: "I chose nights because of the girls. This way I am at the school gate every afternoon."}
  - {document: i5, coder: ana, code: pride, quote: "That is nursing, and I am good at it."}
  - {document: i5, coder: ana, code: humour, quote: "We all play up to it, and the others leave me complaints about the room service. If we did not laugh we would cry."}
  - {document: i5, coder: ana, code: staffing, quote: "When we ask for a sitter, we are told to use our existing resources. The existing resource is me."}
  - {document: i5, coder: ana, code: quotable, quote: "The existing resource is me."}
  - {document: i5, coder: ana, code: frustration, quote: "I get so cross that I have to go and tidy a cupboard."}
  - {document: i5, coder: ana, code: relief, quote: "He was in the linen room, folding towels, and I have never been so glad to see anyone."}
  - {document: i5, coder: ben, code: workload, quote: "I can be walking one gentleman back to bed while two alarms go behind me. There is only one of me."}
  - {document: i5, coder: ben, code: worry, quote: "It is the falls I dread. I hear a noise and my heart is going before I have stood up. We had two last month, and still nobody has mended the sensor mats."}
  - {document: i5, coder: ben, code: faith, quote: "I say a prayer in the car park before I go in. It is a short one."}
  - {document: i5, coder: ben, code: family, quote: "I chose nights because of the girls. This way I am at the school gate every afternoon."}
  - {document: i5, coder: ben, code: pride, quote: "There is a lady who will settle only for me. I found out she used to keep bees, so we talk about bees. That is nursing, and I am good at it."}
  - {document: i5, coder: ben, code: humour, quote: "One gentleman thinks I am the manageress of a hotel. We all play up to it, and the others leave me complaints about the room service. If we did not laugh we would cry."}
  - {document: i5, coder: ben, code: workload, quote: "When we ask for a sitter, we are told to use our existing resources. The existing resource is me."}
  - {document: i5, coder: ben, code: frustration, quote: "The existing resource is me. I get so cross that I have to go and tidy a cupboard."}
  - {document: i5, coder: ben, code: quotable, quote: "The existing resource is me."}
  - {document: i5, coder: ben, code: relief, quote: "Once we lost a man for twenty minutes. He was in the linen room, folding towels, and I have never been so glad to see anyone."}
  - {document: i5, coder: chen, code: staffing, quote: "I can be walking one gentleman back to bed while two alarms go behind me. There is only one of me."}
  - {document: i5, coder: chen, code: frustration, quote: "It is the falls I dread. I hear a noise and my heart is going before I have stood up. We had two last month, and still nobody has mended the sensor mats."}
  - {document: i5, coder: chen, code: routine, quote: "I say a prayer in the car park before I go in. It is a short one. Then I change my shoes and put my phone in the locker."}
  - {document: i5, coder: chen, code: family, quote: "I chose nights because of the girls. This way I am at the school gate every afternoon."}
  - {document: i5, coder: chen, code: peer_support, quote: "We all play up to it, and the others leave me complaints about the room service."}
  - {document: i5, coder: chen, code: staffing, quote: "When we ask for a sitter, we are told to use our existing resources."}
  - {document: i5, coder: chen, code: quotable, quote: "The existing resource is me."}
  - {document: i5, coder: chen, code: frustration, quote: "I get so cross that I have to go and tidy a cupboard."}
  - {document: i5, coder: chen, code: relief, quote: "He was in the linen room, folding towels, and I have never been so glad to see anyone."}

  - {document: i6, coder: ana, code: workload, quote: "The numbers have doubled. At two in the morning we had forty waiting and trolleys down to X-ray."}
  - {document: i6, coder: ana, code: staffing, quote: "People leave and the posts stay empty. The rota has more holes than names."}
  - {document: i6, coder: ana, code: frustration, quote: "I spend half the night apologising for things I did not decide. That is what wears me down, not the blood."}
  - {document: i6, coder: ana, code: peer_support, quote: "After a bad one we all go and stand in the ambulance bay for five minutes. Nobody has to talk."}
  - {document: i6, coder: ana, code: sleep, quote: "On my days off I wake at three, ready for work. I have tried tablets and I have tried lavender."}
  - {document: i6, coder: ana, code: worry, quote: "I am fifty-four, and I wonder what it is doing to my heart."}
  - {document: i6, coder: ana, code: family, quote: "My grandson thinks I am a kind of owl. I have him on Fridays, straight from work, because my daughter cannot pay for nursery."}
  - {document: i6, coder: ana, code: humour, quote: "The jokes in our staff room would get us all struck off. There is a bingo card for things people say they fell on. It is how you get to the next patient."}
  - {document: i6, coder: ana, code: routine, quote: "I have one cup of tea on the back step when I get home, in my coat. I do not go indoors until it is finished."}
  - {document: i6, coder: ana, code: pride, quote: "I ran a cardiac arrest on my own for four minutes last winter, and he lived. I thought, well, you have still got it."}
  - {document: i6, coder: ben, code: workload, quote: "The numbers have doubled. At two in the morning we had forty waiting and trolleys down to X-ray."}
  - {document: i6, coder: ben, code: workload, quote: "People leave and the posts stay empty. The rota has more holes than names. So the rest of us stay late and skip our breaks."}
  - {document: i6, coder: ben, code: frustration, quote: "I spend half the night apologising for things I did not decide. That is what wears me down, not the blood. Then we get a poster about resilience."}
  - {document: i6, coder: ben, code: peer_support, quote: "After a bad one we all go and stand in the ambulance bay for five minutes. Nobody has to talk. Somebody usually brings out a blanket."}
  - {document: i6, coder: ben, code: sleep, quote: "On my days off I wake at three, ready for work. I have tried tablets and I have tried lavender. I am fifty-four, and I wonder what it is doing to my heart."}
  - {document: i6, coder: ben, code: worry, quote: "I am fifty-four, and I wonder what it is doing to my heart."}
  - {document: i6, coder: ben, code: family, quote: "My grandson thinks I am a kind of owl. I have him on Fridays, straight from work, because my daughter cannot pay for nursery. We watch a good deal of television."}
  - {document: i6, coder: ben, code: humour, quote: "The jokes in our staff room would get us all struck off. There is a bingo card for things people say they fell on. It is how you get to the next patient."}
  - {document: i6, coder: ben, code: routine, quote: "I have one cup of tea on the back step when I get home, in my coat. I do not go indoors until it is finished."}
  - {document: i6, coder: ben, code: pride, quote: "I ran a cardiac arrest on my own for four minutes last winter, and he lived. I thought, well, you have still got it."}
  - {document: i6, coder: chen, code: workload, quote: "At two in the morning we had forty waiting and trolleys down to X-ray."}
  - {document: i6, coder: chen, code: staffing, quote: "People leave and the posts stay empty. The rota has more holes than names. So the rest of us stay late and skip our breaks."}
  - {document: i6, coder: chen, code: frustration, quote: "I spend half the night apologising for things I did not decide. That is what wears me down, not the blood."}
  - {document: i6, coder: chen, code: quotable, quote: "Then we get a poster about resilience."}
  - {document: i6, coder: chen, code: sleep, quote: "On my days off I wake at three, ready for work."}
  - {document: i6, coder: chen, code: family, quote: "I have him on Fridays, straight from work, because my daughter cannot pay for nursery."}
  - {document: i6, coder: chen, code: humour, quote: "The jokes in our staff room would get us all struck off. There is a bingo card for things people say they fell on."}
  - {document: i6, coder: chen, code: pride, quote: "I ran a cardiac arrest on my own for four minutes last winter, and he lived. I thought, well, you have still got it."}

  - {document: i7, coder: ana, code: workload, quote: "The feeds are every two hours, so you finish one round and begin the next. The charts are hourly."}
  - {document: i7, coder: ana, code: staffing, quote: "We have lost three senior nurses since the spring. Some nights I am the only one trained for the ventilators."}
  - {document: i7, coder: ana, code: worry, quote: "I go cold when I see that on the board."}
  - {document: i7, coder: ana, code: relief, quote: "The night he came off oxygen I realised I had been holding my breath since March."}
  - {document: i7, coder: ana, code: quotable, quote: "The night he came off oxygen I realised I had been holding my breath since March."}
  - {document: i7, coder: ana, code: family, quote: "My own two are teenagers. I missed the school play again, and my daughter said it was fine in that voice."}
  - {document: i7, coder: ana, code: peer_support, quote: "Three of us go for breakfast after the last shift. We go through the whole week, and then it is finished with."}
  - {document: i7, coder: ana, code: routine, quote: "I knit on my break, ten rows, whatever has happened. It is always the same hat. My hands know it, so my head can stop."}
  - {document: i7, coder: ana, code: sleep, quote: "The monitors follow me to bed, and I wake up to silence an alarm that is not there. I get five hours if I am lucky."}
  - {document: i7, coder: ana, code: humour, quote: "We do the babies' voices when we weigh them, and they are all very rude about the doctors. It keeps us awake."}
  - {document: i7, coder: ana, code: pride, quote: "I can get a line into a vein like a hair, and I am proud of that."}
  - {document: i7, coder: ben, code: workload, quote: "The feeds are every two hours, so you finish one round and begin the next. The charts are hourly."}
  - {document: i7, coder: ben, code: staffing, quote: "We have lost three senior nurses since the spring. Some nights I am the only one trained for the ventilators."}
  - {document: i7, coder: ben, code: worry, quote: "I go cold when I see that on the board."}
  - {document: i7, coder: ben, code: relief, quote: "The night he came off oxygen I realised I had been holding my breath since March."}
  - {document: i7, coder: ben, code: quotable, quote: "The night he came off oxygen I realised I had been holding my breath since March."}
  - {document: i7, coder: ben, code: family, quote: "My own two are teenagers. I missed the school play again, and my daughter said it was fine in that voice. We are going away at Easter."}
  - {document: i7, coder: ben, code: peer_support, quote: "Three of us go for breakfast after the last shift. We go through the whole week, and then it is finished with."}
  - {document: i7, coder: ben, code: routine, quote: "I knit on my break, ten rows, whatever has happened. It is always the same hat. My hands know it, so my head can stop."}
  - {document: i7, coder: ben, code: sleep, quote: "The monitors follow me to bed, and I wake up to silence an alarm that is not there. I get five hours if I am lucky."}
  - {document: i7, coder: ben, code: humour, quote: "We do the babies' voices when we weigh them, and they are all very rude about the doctors. It keeps us awake."}
  - {document: i7, coder: ben, code: pride, quote: "I can get a line into a vein like a hair, and I am proud of that."}
  - {document: i7, coder: chen, code: workload, quote: "The feeds are every two hours, so you finish one round and begin the next. The charts are hourly."}
  - {document: i7, coder: chen, code: staffing, quote: "We have lost three senior nurses since the spring. Some nights I am the only one trained for the ventilators."}
  - {document: i7, coder: chen, code: worry, quote: "I go cold when I see that on the board."}
  - {document: i7, coder: chen, code: relief, quote: "The night he came off oxygen I realised I had been holding my breath since March."}
  - {document: i7, coder: chen, code: quotable, quote: "The night he came off oxygen I realised I had been holding my breath since March."}
  - {document: i7, coder: chen, code: family, quote: "My own two are teenagers. I missed the school play again, and my daughter said it was fine in that voice."}
  - {document: i7, coder: chen, code: peer_support, quote: "Three of us go for breakfast after the last shift. We go through the whole week, and then it is finished with."}
  - {document: i7, coder: chen, code: routine, quote: "I knit on my break, ten rows, whatever has happened. It is always the same hat. My hands know it, so my head can stop."}
  - {document: i7, coder: chen, code: sleep, quote: "The monitors follow me to bed, and I wake up to silence an alarm that is not there. I get five hours if I am lucky."}
  - {document: i7, coder: chen, code: humour, quote: "We do the babies' voices when we weigh them, and they are all very rude about the doctors."}
  - {document: i7, coder: chen, code: pride, quote: "I can get a line into a vein like a hair, and I am proud of that."}

  - {document: i8, coder: ana, code: staffing, quote: "After ten there is no doctor in the building, just me and one assistant. If she is off sick, there is no list to ring."}
  - {document: i8, coder: ana, code: worry, quote: "Every night I listen to the weather. If the pass closes and somebody bleeds, what do I do?"}
  - {document: i8, coder: ana, code: pride, quote: "That time I kept a woman going for three hours until the helicopter came. The consultant wrote to say I had done everything right, and I have kept the letter."}
  - {document: i8, coder: ana, code: routine, quote: "When I get in I walk the dog, whatever the weather. Then porridge, then bed, always in that order."}
  - {document: i8, coder: ana, code: sleep, quote: "I sleep well, oddly. Seven hours, straight through. It is turning back to days that ruins me."}
  - {document: i8, coder: ana, code: peer_support, quote: "The assistant and I have worked together for twelve years. She knows when I need five minutes, and I know when she does."}
  - {document: i8, coder: ana, code: frustration, quote: "Head office books our training for ten in the morning, ninety miles away. I have told them until I am blue in the face."}
  - {document: i8, coder: ana, code: family, quote: "My husband farms, so we meet at the gate, one going in and one coming out."}
  - {document: i8, coder: ana, code: quotable, quote: "My husband farms, so we meet at the gate, one going in and one coming out."}
  - {document: i8, coder: ana, code: relief, quote: "When I see his lights on the track after a night of snow, I can breathe again."}
  - {document: i8, coder: ana, code: humour, quote: "We award each other a biscuit for the daftest call of the night. A man once rang about a sheep."}
  - {document: i8, coder: ben, code: staffing, quote: "After ten there is no doctor in the building, just me and one assistant. If she is off sick, there is no list to ring."}
  - {document: i8, coder: ben, code: worry, quote: "If the pass closes and somebody bleeds, what do I do?"}
  - {document: i8, coder: ben, code: pride, quote: "That time I kept a woman going for three hours until the helicopter came. The consultant wrote to say I had done everything right, and I have kept the letter."}
  - {document: i8, coder: ben, code: routine, quote: "When I get in I walk the dog, whatever the weather. Then porridge, then bed, always in that order."}
  - {document: i8, coder: ben, code: sleep, quote: "I sleep well, oddly. Seven hours, straight through. It is turning back to days that ruins me."}
  - {document: i8, coder: ben, code: peer_support, quote: "The assistant and I have worked together for twelve years. She knows when I need five minutes, and I know when she does. We hardly need to speak."}
  - {document: i8, coder: ben, code: frustration, quote: "Head office books our training for ten in the morning, ninety miles away. I have told them until I am blue in the face. They have never once driven up here."}
  - {document: i8, coder: ben, code: family, quote: "My husband farms, so we meet at the gate, one going in and one coming out."}
  - {document: i8, coder: ben, code: quotable, quote: "My husband farms, so we meet at the gate, one going in and one coming out."}
  - {document: i8, coder: ben, code: relief, quote: "When I see his lights on the track after a night of snow, I can breathe again."}
  - {document: i8, coder: ben, code: humour, quote: "We award each other a biscuit for the daftest call of the night. A man once rang about a sheep."}
  - {document: i8, coder: chen, code: staffing, quote: "After ten there is no doctor in the building, just me and one assistant. If she is off sick, there is no list to ring."}
  - {document: i8, coder: chen, code: worry, quote: "Every night I listen to the weather. If the pass closes and somebody bleeds, what do I do?"}
  - {document: i8, coder: chen, code: pride, quote: "The consultant wrote to say I had done everything right, and I have kept the letter."}
  - {document: i8, coder: chen, code: routine, quote: "When I get in I walk the dog, whatever the weather. Then porridge, then bed, always in that order."}
  - {document: i8, coder: chen, code: sleep, quote: "I sleep well, oddly. Seven hours, straight through. It is turning back to days that ruins me."}
  - {document: i8, coder: chen, code: peer_support, quote: "The assistant and I have worked together for twelve years. She knows when I need five minutes, and I know when she does."}
  - {document: i8, coder: chen, code: frustration, quote: "I have told them until I am blue in the face."}
  - {document: i8, coder: chen, code: family, quote: "My husband farms, so we meet at the gate, one going in and one coming out."}
  - {document: i8, coder: chen, code: relief, quote: "When I see his lights on the track after a night of snow, I can breathe again."}

  - {document: i9, coder: ana, code: workload, quote: "Now the lists run late, so we get six back from theatre after nine, all on half-hourly checks. And there are two of us to do it."}
  - {document: i9, coder: ana, code: frustration, quote: "I have typed my password two hundred times by morning, and I could scream."}
  - {document: i9, coder: ana, code: humour, quote: "We call the drip stand with the bad wheel Gerald. Gerald has his own appraisal form. You have to be a bit silly at four in the morning."}
  - {document: i9, coder: ana, code: family, quote: "My wife is expecting in June. We have been working out who will be awake when, and the sums do not come out."}
  - {document: i9, coder: ana, code: relief, quote: "I found the chart, and I had not, and I sat on the floor of the sluice and breathed."}
  - {document: i9, coder: ana, code: peer_support, quote: "I share a lift with a theatre nurse. We each get half the journey to say what went wrong, and the other one just listens. We swap at the roundabout."}
  - {document: i9, coder: ana, code: quotable, quote: "We swap at the roundabout."}
  - {document: i9, coder: ana, code: sleep, quote: "After the third night I sleep like a stone, but the first two are hopeless."}
  - {document: i9, coder: ana, code: worry, quote: "I do worry about the drive, because I have caught myself drifting."}
  - {document: i9, coder: ana, code: pride, quote: "I had spotted his bleed before the surgeons did, and I do allow myself that one."}
  - {document: i9, coder: ben, code: workload, quote: "Now the lists run late, so we get six back from theatre after nine, all on half-hourly checks. And there are two of us to do it."}
  - {document: i9, coder: ben, code: frustration, quote: "I have typed my password two hundred times by morning, and I could scream. It was meant to save us time."}
  - {document: i9, coder: ben, code: humour, quote: "We call the drip stand with the bad wheel Gerald. Gerald has his own appraisal form. You have to be a bit silly at four in the morning."}
  - {document: i9, coder: ben, code: family, quote: "My wife is expecting in June. We have been working out who will be awake when, and the sums do not come out."}
  - {document: i9, coder: ben, code: relief, quote: "I found the chart, and I had not, and I sat on the floor of the sluice and breathed."}
  - {document: i9, coder: ben, code: routine, quote: "I check everything aloud now."}
  - {document: i9, coder: ben, code: peer_support, quote: "I share a lift with a theatre nurse. We each get half the journey to say what went wrong, and the other one just listens. We swap at the roundabout."}
  - {document: i9, coder: ben, code: quotable, quote: "We each get half the journey to say what went wrong, and the other one just listens. We swap at the roundabout."}
  - {document: i9, coder: ben, code: sleep, quote: "After the third night I sleep like a stone, but the first two are hopeless."}
  - {document: i9, coder: ben, code: worry, quote: "I do worry about the drive, because I have caught myself drifting. I keep the window down."}
  - {document: i9, coder: ben, code: pride, quote: "A patient came back to clinic and asked for me by name. I had spotted his bleed before the surgeons did, and I do allow myself that one."}
  - {document: i9, coder: chen, code: staffing, quote: "Now the lists run late, so we get six back from theatre after nine, all on half-hourly checks. And there are two of us to do it."}
  - {document: i9, coder: chen, code: frustration, quote: "I have typed my password two hundred times by morning, and I could scream."}
  - {document: i9, coder: chen, code: humour, quote: "You have to be a bit silly at four in the morning."}
  - {document: i9, coder: chen, code: family, quote: "My wife is expecting in June. We have been working out who will be awake when, and the sums do not come out."}
  - {document: i9, coder: chen, code: relief, quote: "I found the chart, and I had not, and I sat on the floor of the sluice and breathed."}
  - {document: i9, coder: chen, code: peer_support, quote: "I share a lift with a theatre nurse. We each get half the journey to say what went wrong, and the other one just listens."}
  - {document: i9, coder: chen, code: quotable, quote: "We swap at the roundabout."}
  - {document: i9, coder: chen, code: sleep, quote: "After the third night I sleep like a stone, but the first two are hopeless."}
  - {document: i9, coder: chen, code: worry, quote: "I do worry about the drive, because I have caught myself drifting."}
  - {document: i9, coder: chen, code: pride, quote: "I had spotted his bleed before the surgeons did, and I do allow myself that one."}

  - {document: i10, coder: ana, code: staffing, quote: "If they have rung me, it means they are already two down. Sometimes nobody on the shift is permanent."}
  - {document: i10, coder: ana, code: workload, quote: "You get the heaviest bay, naturally. Twelve patients, eight on antibiotics, and the first are due before you have found the cupboard."}
  - {document: i10, coder: ana, code: worry, quote: "I do not know these people, so I cannot tell what is normal for them. That frightens me more than anything."}
  - {document: i10, coder: ana, code: peer_support, quote: "There is a group of us from home who message all night. If I am stuck or low, somebody is always awake."}
  - {document: i10, coder: ana, code: family, quote: "My children are with my sister, five hours ahead. I ring them on my break, while they are getting dressed for school. Nights are the only shift that lets me be their mother."}
  - {document: i10, coder: ana, code: quotable, quote: "Nights are the only shift that lets me be their mother."}
  - {document: i10, coder: ana, code: frustration, quote: "Nobody gives me a password, so I must beg to see my own patients' results. Every ward, every night, and I am sick of it."}
  - {document: i10, coder: ana, code: humour, quote: "I have started introducing myself as the burglar."}
  - {document: i10, coder: ana, code: routine, quote: "I pack my bag the same way each evening: torch, flask, my own thermometer. Wherever they send me, that bag is the same."}
  - {document: i10, coder: ana, code: relief, quote: "When I passed the registration exam here, at the second try, a stone rolled off my chest."}
  - {document: i10, coder: ana, code: humour, quote: "I tell the day staff that I am like the tooth fairy, gone before they wake, and they have started leaving me coins."}
  - {document: i10, coder: ben, code: staffing, quote: "If they have rung me, it means they are already two down. Sometimes nobody on the shift is permanent."}
  - {document: i10, coder: ben, code: workload, quote: "You get the heaviest bay, naturally. Twelve patients, eight on antibiotics, and the first are due before you have found the cupboard."}
  - {document: i10, coder: ben, code: worry, quote: "I do not know these people, so I cannot tell what is normal for them. That frightens me more than anything."}
  - {document: i10, coder: ben, code: peer_support, quote: "There is a group of us from home who message all night. If I am stuck or low, somebody is always awake."}
  - {document: i10, coder: ben, code: family, quote: "My children are with my sister, five hours ahead. I ring them on my break, while they are getting dressed for school. Nights are the only shift that lets me be their mother."}
  - {document: i10, coder: ben, code: frustration, quote: "Nobody gives me a password, so I must beg to see my own patients' results. Every ward, every night, and I am sick of it."}
  - {document: i10, coder: ben, code: humour, quote: "I have started introducing myself as the burglar."}
  - {document: i10, coder: ben, code: routine, quote: "I pack my bag the same way each evening: torch, flask, my own thermometer. Wherever they send me, that bag is the same."}
  - {document: i10, coder: ben, code: relief, quote: "When I passed the registration exam here, at the second try, a stone rolled off my chest."}
  - {document: i10, coder: ben, code: humour, quote: "I tell the day staff that I am like the tooth fairy, gone before they wake, and they have started leaving me coins. It makes the handover easier."}
  - {document: i10, coder: chen, code: staffing, quote: "If they have rung me, it means they are already two down. Sometimes nobody on the shift is permanent."}
  - {document: i10, coder: chen, code: workload, quote: "Twelve patients, eight on antibiotics, and the first are due before you have found the cupboard."}
  - {document: i10, coder: chen, code: worry, quote: "I do not know these people, so I cannot tell what is normal for them. That frightens me more than anything."}
  - {document: i10, coder: chen, code: family, quote: "My children are with my sister, five hours ahead. I ring them on my break, while they are getting dressed for school. Nights are the only shift that lets me be their mother."}
  - {document: i10, coder: chen, code: quotable, quote: "Nights are the only shift that lets me be their mother."}
  - {document: i10, coder: chen, code: frustration, quote: "Nobody gives me a password, so I must beg to see my own patients' results. Every ward, every night, and I am sick of it."}
  - {document: i10, coder: chen, code: humour, quote: "I have started introducing myself as the burglar."}
  - {document: i10, coder: chen, code: routine, quote: "I pack my bag the same way each evening: torch, flask, my own thermometer."}
  - {document: i10, coder: chen, code: relief, quote: "When I passed the registration exam here, at the second try, a stone rolled off my chest."}
  - {document: i10, coder: chen, code: humour, quote: "I tell the day staff that I am like the tooth fairy, gone before they wake, and they have started leaving me coins."}

  - {document: i11, coder: ana, code: pride, quote: "Nobody has died alone on my shift, and that is the thing I would put on my gravestone."}
  - {document: i11, coder: ana, code: quotable, quote: "Nobody has died alone on my shift, and that is the thing I would put on my gravestone."}
  - {document: i11, coder: ana, code: workload, quote: "But three syringe drivers and three families can fill twelve hours without a gap. The paperwork waits until six."}
  - {document: i11, coder: ana, code: relief, quote: "When the pain finally comes under control you see the face let go. I feel my own shoulders come down with it."}
  - {document: i11, coder: ana, code: faith, quote: "Afterwards I open the window and ask God to look after them."}
  - {document: i11, coder: ana, code: sleep, quote: "I have never slept more than five hours. I wear earplugs and an eye mask, and still the postman wakes me."}
  - {document: i11, coder: ana, code: peer_support, quote: "We sit down together after every death, even if it is only for two minutes. The senior one asks the junior one how she is, and waits for the real answer."}
  - {document: i11, coder: ana, code: humour, quote: "People are surprised how much we laugh. We keep a list of last words we would like for ourselves, and mine is about the parking."}
  - {document: i11, coder: ana, code: quotable, quote: "We keep a list of last words we would like for ourselves, and mine is about the parking."}
  - {document: i11, coder: ana, code: family, quote: "My sister has stopped inviting me at Christmas, since I am always working. I see my nephews in January."}
  - {document: i11, coder: ana, code: staffing, quote: "They are cutting us from three nurses to two in April."}
  - {document: i11, coder: ana, code: frustration, quote: "It was decided by people who have never been here after dark, and I am furious."}
  - {document: i11, coder: ana, code: routine, quote: "I swim every morning after work, twenty lengths, before I go home."}
  - {document: i11, coder: ben, code: pride, quote: "Nobody has died alone on my shift, and that is the thing I would put on my gravestone."}
  - {document: i11, coder: ben, code: quotable, quote: "Nobody has died alone on my shift, and that is the thing I would put on my gravestone."}
  - {document: i11, coder: ben, code: workload, quote: "But three syringe drivers and three families can fill twelve hours without a gap."}
  - {document: i11, coder: ben, code: relief, quote: "When the pain finally comes under control you see the face let go. I feel my own shoulders come down with it."}
  - {document: i11, coder: ben, code: faith, quote: "Afterwards I open the window and ask God to look after them."}
  - {document: i11, coder: ben, code: sleep, quote: "I have never slept more than five hours. I wear earplugs and an eye mask, and still the postman wakes me."}
  - {document: i11, coder: ben, code: peer_support, quote: "We sit down together after every death, even if it is only for two minutes. The senior one asks the junior one how she is, and waits for the real answer."}
  - {document: i11, coder: ben, code: humour, quote: "People are surprised how much we laugh. We keep a list of last words we would like for ourselves, and mine is about the parking."}
  - {document: i11, coder: ben, code: family, quote: "My sister has stopped inviting me at Christmas, since I am always working. I see my nephews in January."}
  - {document: i11, coder: ben, code: staffing, quote: "They are cutting us from three nurses to two in April."}
  - {document: i11, coder: ben, code: frustration, quote: "It was decided by people who have never been here after dark, and I am furious."}
  - {document: i11, coder: ben, code: routine, quote: "I swim every morning after work, twenty lengths, before I go home."}
  - {document: i11, coder: chen, code: pride, quote: "Nobody has died alone on my shift, and that is the thing I would put on my gravestone."}
  - {document: i11, coder: chen, code: workload, quote: "But three syringe drivers and three families can fill twelve hours without a gap. The paperwork waits until six."}
  - {document: i11, coder: chen, code: relief, quote: "When the pain finally comes under control you see the face let go. I feel my own shoulders come down with it."}
  - {document: i11, coder: chen, code: faith, quote: "Afterwards I open the window and ask God to look after them."}
  - {document: i11, coder: chen, code: sleep, quote: "I have never slept more than five hours. I wear earplugs and an eye mask, and still the postman wakes me."}
  - {document: i11, coder: chen, code: peer_support, quote: "We sit down together after every death, even if it is only for two minutes. The senior one asks the junior one how she is, and waits for the real answer."}
  - {document: i11, coder: chen, code: humour, quote: "People are surprised how much we laugh. We keep a list of last words we would like for ourselves, and mine is about the parking."}
  - {document: i11, coder: chen, code: quotable, quote: "We keep a list of last words we would like for ourselves, and mine is about the parking."}
  - {document: i11, coder: chen, code: family, quote: "My sister has stopped inviting me at Christmas, since I am always working. I see my nephews in January."}
  - {document: i11, coder: chen, code: staffing, quote: "They are cutting us from three nurses to two in April."}
  - {document: i11, coder: chen, code: frustration, quote: "It was decided by people who have never been here after dark, and I am furious."}
  - {document: i11, coder: chen, code: routine, quote: "I swim every morning after work, twenty lengths, before I go home."}

  - {document: i12, coder: ana, code: staffing, quote: "We are meant to have five on, and when one is sitting with a patient that leaves the floor bare. Last month we ran on three."}
  - {document: i12, coder: ana, code: frustration, quote: "Nothing has ever come back, not one line, and it makes my blood boil."}
  - {document: i12, coder: ana, code: workload, quote: "The checks are every fifteen minutes, twenty rooms. By the time you have signed for the last, the first is due."}
  - {document: i12, coder: ana, code: humour, quote: "My colleague and I do the shipping forecast for the ward. Lounge, moderate, occasionally rough."}
  - {document: i12, coder: ana, code: routine, quote: "I go to the gym on the way home, always for forty minutes. By the end of it I have stopped listening for doors."}
  - {document: i12, coder: ana, code: sleep, quote: "Then I can sleep until the middle of the afternoon."}
  - {document: i12, coder: ana, code: peer_support, quote: "After a restraint we check each other over, hands and then heads. Nobody drives home until somebody has asked if they are all right."}
  - {document: i12, coder: ana, code: family, quote: "My partner hates me doing it. She counts my bruises, and we have agreed that I will stop at forty-five."}
  - {document: i12, coder: ana, code: pride, quote: "I talked a man down from the top of a wardrobe once, with nothing but a pot of tea. It took three hours, and it is the best work I have done."}
  - {document: i12, coder: ana, code: worry, quote: "If a room is too quiet I am scared of what I will find behind the door."}
  - {document: i12, coder: ana, code: quotable, quote: "You open it anyway."}
  - {document: i12, coder: ben, code: staffing, quote: "We are meant to have five on, and when one is sitting with a patient that leaves the floor bare. Last month we ran on three."}
  - {document: i12, coder: ben, code: frustration, quote: "Nothing has ever come back, not one line, and it makes my blood boil."}
  - {document: i12, coder: ben, code: workload, quote: "The checks are every fifteen minutes, twenty rooms. By the time you have signed for the last, the first is due."}
  - {document: i12, coder: ben, code: humour, quote: "My colleague and I do the shipping forecast for the ward. Lounge, moderate, occasionally rough. It gets us both through."}
  - {document: i12, coder: ben, code: routine, quote: "I go to the gym on the way home, always for forty minutes. By the end of it I have stopped listening for doors."}
  - {document: i12, coder: ben, code: sleep, quote: "Then I can sleep until the middle of the afternoon."}
  - {document: i12, coder: ben, code: peer_support, quote: "After a restraint we check each other over, hands and then heads. Nobody drives home until somebody has asked if they are all right."}
  - {document: i12, coder: ben, code: family, quote: "My partner hates me doing it. She counts my bruises, and we have agreed that I will stop at forty-five. I am forty-four."}
  - {document: i12, coder: ben, code: pride, quote: "I talked a man down from the top of a wardrobe once, with nothing but a pot of tea. It took three hours, and it is the best work I have done."}
  - {document: i12, coder: ben, code: worry, quote: "If a room is too quiet I am scared of what I will find behind the door."}
  - {document: i12, coder: ben, code: quotable, quote: "If a room is too quiet I am scared of what I will find behind the door. You open it anyway."}
  - {document: i12, coder: chen, code: staffing, quote: "We are meant to have five on, and when one is sitting with a patient that leaves the floor bare. Last month we ran on three."}
  - {document: i12, coder: chen, code: worry, quote: "Nothing has ever come back, not one line, and it makes my blood boil. One of these nights somebody will get hurt."}
  - {document: i12, coder: chen, code: workload, quote: "The checks are every fifteen minutes, twenty rooms. By the time you have signed for the last, the first is due."}
  - {document: i12, coder: chen, code: peer_support, quote: "My colleague and I do the shipping forecast for the ward. Lounge, moderate, occasionally rough. It gets us both through."}
  - {document: i12, coder: chen, code: routine, quote: "I go to the gym on the way home, always for forty minutes."}
  - {document: i12, coder: chen, code: sleep, quote: "Then I can sleep until the middle of the afternoon."}
  - {document: i12, coder: chen, code: peer_support, quote: "After a restraint we check each other over, hands and then heads. Nobody drives home until somebody has asked if they are all right."}
  - {document: i12, coder: chen, code: family, quote: "My partner hates me doing it. She counts my bruises, and we have agreed that I will stop at forty-five."}
  - {document: i12, coder: chen, code: pride, quote: "It took three hours, and it is the best work I have done."}
  - {document: i12, coder: chen, code: worry, quote: "If a room is too quiet I am scared of what I will find behind the door."}
