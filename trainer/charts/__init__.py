"""Charts in the house style, drawn in worker processes and kept while they are unchanged.

Write a module-level function that draws on an empty figure, and a `Chart` that binds its data:

    def draw_wins(figure: "Figure", palette: Palette, wins: list[int]) -> None:
        axes = figure.add_subplot(xlabel="Week", ylabel="Wins")
        axes.bar(range(len(wins)), wins, color=palette.main)

    def wins_chart() -> Chart:
        numbers = Numbers(("Week", "Wins"), list(enumerate(wins, 1)))
        return Chart("wins", "Wins", "Week 2 was best.", numbers, partial(draw_wins, wins=wins))

Give it a route, which first checks who may see it:

    @blueprint.get("/wins.<any(svg, png):suffix>")
    @queued("charts")
    def wins_picture(suffix: str) -> Response:
        return send_chart(wins_chart(), suffix)

And show it, with `chart_head()` in the page's `head` block:

    {% from "charts/chart.html" import chart_head, show_chart %}
    {{ show_chart(chart, url_for(".wins_picture", suffix="svg")) }}

- Import matplotlib under `TYPE_CHECKING`, or inside a function: the server never loads it.
- Take every colour from the `Palette`. Use `pcolormesh`, not `imshow`, whose bitmap the CSP blocks.
- No user's name goes into the title or the drawing: the font lacks most scripts, and pictures
  outlive accounts in the cache. The caption and the numbers are HTML, and may hold names.
- For a chart that a page opens with, use `elements.fixed_axes`: working out a layout is slow.
- `elements` has what several charts share: bands, grids, legends and axes.
"""

from trainer.charts.chart import Chart, Numbers, Palette
from trainer.charts.serving import install, send_chart, warm_up

__all__ = ["Chart", "Numbers", "Palette", "install", "send_chart", "warm_up"]
