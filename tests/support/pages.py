"""The respondent's page and chat, as a browser without a screen sees them."""

import secrets
from html.parser import HTMLParser
from urllib.parse import urljoin


class Page(HTMLParser):
    def __init__(self, client, response):
        super().__init__()
        self.client, self.response, self.html = client, response, response.text
        self.action = response.request.url
        self.entries, self.inputs, self.text, self._textarea = {}, {}, "", None
        self.feed(self.html)

    def send(self, **changes):
        return Page(self.client, self.client.post(self.action, data=self.entries | changes))

    def press(self, name, value, **changes):
        """A button other than Send."""
        assert f'name="{name}" value="{value}"' in self.html
        return self.send(**changes, **{name: value})

    def beside(self, name):
        return self.html.partition(f'id="help-{name}"')[2].partition("</div>")[0]

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        name = attributes.get("name")
        if tag == "form":
            self.action = urljoin(self.action, attributes.get("action", ""))
        if tag in ("input", "textarea"):
            self.inputs[name] = attributes
            self._textarea = name if tag == "textarea" else None
            if attributes.get("type") not in ("radio", "checkbox") or "checked" in attributes:
                self.entries.setdefault(name, []).append(attributes.get("value", ""))

    def handle_endtag(self, tag):
        self._textarea = None

    def handle_data(self, data):
        self.text += data
        if self._textarea:
            self.entries[self._textarea] = [data]


class Chat:
    def __init__(self, client, form_id, request):
        self.client, self.url, self.request = client, f"/f/{form_id}", request
        self.after = 0
        self.post("open", **{"delivery-key": secrets.token_hex(16)})

    def post(self, action, **values):
        request = self.request | {"headers": {"Accept": "application/json"} | self.request.get("headers", {})}
        self.response = self.client.post(
            f"{self.url}/{action}", data={"after": self.after} | values, **request
        )
        self.news = self.response.json
        self.after = self.news.get("after", self.after)
        return self

    def say(self, *texts, key=None):
        for text in texts:
            self.post("say", text=text, **{"delivery-key": key or secrets.token_hex(16)})
        return self

    def press(self, keys):
        return self.post("say", keys=keys, **{"delivery-key": secrets.token_hex(16)})

    @property
    def texts(self):
        return [message["text"] for message in self.news["messages"]]
