import re
from urllib.parse import urljoin


def test_the_worker_keeps_every_file_that_a_kept_page_needs(visitor):
    kept = set(re.findall("'(/static/.*?)'", visitor.get("/worker.js").text))
    drill = visitor.start_drill()
    pages = "/", "/offline", f"/offline/{drill['id']}", "/tutorial", "/tutorial/record"
    needed = {
        file for page in pages for file in re.findall('"(/static/.*?)"', visitor.get(page).text)
    }
    unread = [file for file in needed if file.endswith(".js")]
    for script in unread:
        with visitor.get(script) as reply:
            imported = {urljoin(script, name) for name in re.findall(r'"(\..*?\.js)"', reply.text)}
        unread += imported - needed
        needed |= imported
    assert "/static/play/hand.js" in needed
    assert needed - kept == set()
