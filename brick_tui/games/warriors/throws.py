from brick_tui.games.warriors.attack_dice import damage_of

__all__ = ["damage_of"]
