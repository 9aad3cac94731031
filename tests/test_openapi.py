"""Fuzzes a real server from docs/openapi.yaml. Set EXAMPLES for a longer run."""

import os
import re

import hypothesis
import pytest
import schemathesis
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

from tests.support.client import Client
from tests.support.server import ROOT, Server

API = schemathesis.openapi.from_path(ROOT / "docs" / "openapi.yaml")
OPERATIONS = [result.ok() for result in API.get_all_operations()]
JSON = "application/json"
EXAMPLES = int(os.environ.get("EXAMPLES", 25))


def test_every_public_route_is_described(app):
    served = {
        (method, re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", rule.rule))
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
        if rule.rule.startswith(("/api/v1/", "/healthz"))
    }
    assert served == {(operation.method.upper(), operation.path) for operation in OPERATIONS}


def aim(case, client):
    """Puts real ids in, so that the fuzz gets past 404 and 409 to what lies behind."""
    body = case.body if isinstance(case.body, dict) else {}
    if "game_id" in case.path:
        game = client.post("/api/v1/games", mode="coached")
        if case.path.endswith("review"):
            client.post(f"/api/v1/games/{game['id']}/resign")
        case.path_parameters = {"game_id": game["id"]}
        if case.path.endswith("undo"):
            game = client.post(f"/api/v1/games/{game['id']}/moves", move="deal", turn=0)
        body.update({"turn": game["turn"]} if "turn" in body else {})
    if "name" in case.path:
        case.path_parameters, case.query = {"name": "value"}, {}
    if "drill_id" in case.path:
        mode = "practice" if "steps" in case.path else "sprint"
        drill = client.post("/api/v1/drills", kind="dec-hex", mode=mode)
        case.path_parameters = {"drill_id": drill["id"]}
        if "{question}" in case.path:
            case.path_parameters["question"] = drill["questions"][0]["id"]
        body.update({"question": drill["questions"][0]["id"]} if "question" in body else {})


@pytest.fixture(name="client")
def client_of_a_real_server(settings):
    with Server(settings.data, DATABASE_URL=settings.database_url or "") as server:
        client = Client(server.url)
        client.post("/api/v1/games")
        yield client
    assert "Traceback" not in server.output


def send(case, client):
    aim(case, client)
    return case.call_and_validate(
        client.url,
        session=client.session,
        headers={"X-CSRFToken": client.token},
        checks=[not_a_server_error, response_schema_conformance],
        timeout=60,
    )


def fuzz(operation, mode, client):
    @hypothesis.given(operation.as_strategy(generation_mode=mode))
    @hypothesis.settings(max_examples=EXAMPLES)
    def run(case):
        send(case, client)

    run()


@pytest.mark.slow
def test_replies_are_as_described_and_no_request_breaks_the_server(client):
    for operation in OPERATIONS:
        described = operation.definition.raw.get("requestBody")
        body = {"body": dict(described["content"][JSON]["example"])} if described else {}
        assert send(operation.Case(**body), client).status_code < 300, operation.label
        for mode in GenerationMode if described else []:
            fuzz(operation, mode, client)
