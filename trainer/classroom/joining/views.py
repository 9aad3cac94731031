"""The pupil's side of joining."""

from flask import redirect, render_template, session
from flask.typing import ResponseReturnValue
from wtforms import StringField

from trainer.accounts import visitor
from trainer.accounts.forms import BrowserForm, KnownPassword
from trainer.classroom.access import is_teacher, own_places
from trainer.classroom.blueprints import back_to, blueprint
from trainer.classroom.joining import codes, entering, knocks
from trainer.classroom.joining.entering import Browser, NameInUse
from trainer.classroom.tables import Classroom, Knock
from trainer.core.errors import Refusal
from trainer.core.forms import Form, NameField, TickField
from trainer.core.site import writing


class CodeForm(Form):
    code = StringField("Class code", description="Six letters and digits, on the board.")


class JoinForm(BrowserForm):
    name = NameField(
        "Your name", description="As your teacher knows you. Joined before? Type the same name."
    )
    #: For a name that the class has already: "password", "ask" or "new".
    way = StringField()
    password = KnownPassword(
        "Your password", description="From your login card, or from when you first joined."
    )
    keep_history = TickField()


@blueprint.get("/join")
def code_form(problem: str | None = None) -> str:
    return render_template("classroom/code.html", form=CodeForm.posted(), problem=problem)


@blueprint.post("/join")
def enter_code() -> ResponseReturnValue:
    try:
        classroom = codes.class_with(CodeForm.posted().code.data or "")
    except Refusal as refusal:
        return code_form(refusal.message), refusal.status
    return back_to(".name_form", code=classroom.code)


@blueprint.get("/join/<code>")
def name_form(code: str) -> ResponseReturnValue:
    if (knock := _own_knock()) and knock.place_id:
        return back_to(".waiting")  # They left that page before the teacher let them in.
    try:
        return _ask_name(codes.class_with(code), JoinForm())
    except Refusal as refusal:
        return code_form(refusal.message), refusal.status


def _ask_name(classroom: Classroom, form: JoinForm, problem: str | None = None) -> str:
    return render_template(
        "classroom/name.html",
        joining=classroom,
        form=form,
        place=next((place for place, held in own_places() if held is classroom), None),
        teaches=is_teacher(visitor.current_player()),
        problem=problem,
    )


@blueprint.post("/join/<code>")
def join(code: str) -> ResponseReturnValue:
    classroom, form = codes.class_with(code), JoinForm.posted()
    browser, way = Browser(form.keep_history.data, form.stay.data), form.way.data
    try:
        name = form.checked().name.data
        if way == "ask":
            return _knock(classroom, name, browser)
        if way == "password":
            entering.return_with_password(classroom, name, form.password.data, browser)
        else:
            entering.take_new_place(classroom.id, name, browser, certainly_new=way == "new")
    except NameInUse:
        return render_template("classroom/returning.html", joining=classroom, form=form)
    except Refusal as refusal:
        if way != "password":
            return _ask_name(classroom, form, refusal.message), refusal.status
        shown = {"joining": classroom, "form": form, "problem": refusal.message}
        return render_template("classroom/returning.html", **shown), refusal.status
    return back_to(".welcome")


@blueprint.get("/join/welcome")
def welcome() -> ResponseReturnValue:
    """Shows a new password, once."""
    if password := session.pop("new_password", None):
        return render_template("classroom/welcome.html", password=password)
    return redirect("/class")


@blueprint.post("/join/someone-else")
def someone_else() -> ResponseReturnValue:
    """For a browser that the last pupil left signed in."""
    with writing():
        visitor.sign_out()
    code = codes.tidy(CodeForm.posted().code.data or "")[: codes.LENGTH]
    return back_to(".name_form", code=code) if code else back_to(".code_form")


def _knock(classroom: Classroom, name: str, browser: Browser) -> ResponseReturnValue:
    with writing():
        knock = knocks.knock(classroom, name, instead_of=session.get("knock"))
    session.update(knock=knock.id, knock_browser=[browser.keep_history, browser.stay])
    return back_to(".waiting")


def _own_knock() -> Knock | None:
    return knocks.find(session.get("knock"))


@blueprint.get("/join/waiting")
def waiting() -> str:
    return render_template("classroom/waiting.html", knock=_own_knock())


@blueprint.get("/api/pages/knock")
def waiting_part() -> ResponseReturnValue:
    return {"html": render_template("classroom/parts/waiting.html", knock=_own_knock())}


@blueprint.post("/join/waiting")
def come_in() -> ResponseReturnValue:
    browser = Browser(*session.get("knock_browser", (False, False)))
    entering.return_with_consent(session.get("knock"), browser)
    return back_to(".welcome")
