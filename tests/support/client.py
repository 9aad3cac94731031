"""A player who reaches a real server over a socket."""

import requests


class Client:
    def __init__(self, url):
        self.url = url
        self.session = requests.Session()
        self.session.trust_env = False
        self.token = None

    def get(self, path, **options):
        return self.session.get(self.url + path, timeout=60, **options)

    def json(self, path):
        response = self.get(path)
        assert response.status_code == 200, response.text
        return response.json()

    def send(self, path, **options):
        self.token = self.token or self.json("/api/v1/session")["csrf_token"]
        headers = {"X-CSRFToken": self.token}
        return self.session.post(self.url + path, headers=headers, timeout=60, **options)

    def post(self, path, **body):
        response = self.send(path, json=body)
        assert response.ok, response.text
        return response.json()

    def form(self, path, **fields):
        response = self.send(path, data=fields)
        self.token = None
        return response

    def move(self, game, move):
        return self.post(f"/api/v1/games/{game['id']}/moves", move=move, turn=game["turn"])

    def answer(self, drill):
        """Rightly. Returns the drill as it then stands."""
        question = drill["questions"][0]
        body = {"question": question["id"], "answer": question["expected"], "ms": 900}
        return drill | self.post(f"/api/v1/drills/{drill['id']}/answers", **body)

    def in_another_tab(self, url=None):
        other = Client(url or self.url)
        other.session.cookies.update(self.session.cookies)
        other.token = self.token
        return other
