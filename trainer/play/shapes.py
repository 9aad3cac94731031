from trainer.play.positions import position_json

__all__ = ["position_json"]
