class Bot:
    def choose(self, game):
        ranks, side = game.rules.ranks, game.position()["sides"][game.position()["seat"]]
        assert ranks.upgraded.boost_tokens == 1 and not ranks.superb.enabled
        moves = sorted(game.legal_moves())
        unhurt = [f for f in side["figures"] if f["health"] >= game.rules.ranks.basic.health]
        picks = [f"pick {figure['number']}" for figure in unhurt]
        move = next((pick for pick in picks if pick in moves), None) or game.random.choice(moves)
        assert game.after(move).position() != game.position()
        return move
