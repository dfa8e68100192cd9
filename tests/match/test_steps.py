from tests.games.random_rules import RANDOM_RULES, every_case, match_for


@every_case(RANDOM_RULES, 2, 10)
def test_a_step_is_the_same_as_it_is_played_and_when_it_is_asked_for_later(case):
    (live, random), (later, _) = match_for(case), match_for(case)
    while live.outcome is None and len(live.history) < 60:
        move = random.choice(live.legal_moves()) if len(live.history) < 59 else "resign 1"
        later.play(move)
        assert live.log.play_step(move) == later.log.step(-1)
