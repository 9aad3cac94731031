"""The learner's settings."""

from flask import flash, redirect, request, url_for
from flask.typing import ResponseReturnValue

from trainer.accounts.visitor import acting_player
from trainer.core.body import typed_number
from trainer.core.pages import feature
from trainer.core.site import writing
from trainer.learning.preferences import TARGETS_MS, prefer

blueprint = feature("learning")
blueprint.add_app_template_global(lambda: TARGETS_MS, "targets_ms")


@blueprint.post("/account/settings")
def save_settings() -> ResponseReturnValue:
    target = request.form.get("target_ms", "")
    target_ms = None if target == "off" else typed_number(target, 200, 60_000, "The target in ms")
    with writing():
        prefer(
            acting_player(),
            dots="dots" in request.form,
            call_cards="call_cards" in request.form,
            target_ms=target_ms,
        )
    flash("Settings saved.")
    return redirect(url_for("accounts.account"), 303)
