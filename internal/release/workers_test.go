package main

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"tunecade/internal/games"
	"tunecade/internal/playtest"
	"tunecade/tuning"
)

// spyOnWorkers keeps each worker that is started, the latest order, and the rows of each bot's whole runs.
const spyOnWorkers = `window.spy = { workers: [], rows: {} };
window.Worker = class extends Worker {
	orders = {};
	constructor(address) {
		super(address);
		spy.workers.push(this);
		this.addEventListener("message", ({ data: { id, answer } }) => {
			const { Bot, MaxSeconds } = this.orders[id] ?? {};
			if (answer && MaxSeconds === 300) (spy.rows[Bot] ??= []).push(...JSON.parse(new TextDecoder().decode(answer)).map((whole) => whole.Row));
		});
	}
	postMessage(message, moved) {
		if (message.order) spy.order = this.orders[message.id] = JSON.parse(new TextDecoder().decode(message.order));
		super.postMessage(message, moved);
	}
}`

// withdrawal gives every worker a very long order, takes it back once they have begun, and then asks for one run.
const withdrawal = `(async () => {
	const give = (Runs, hear) => tunecade.workers.give(new TextEncoder().encode(JSON.stringify({ ...spy.order, Runs })), hear);
	const withdrawals = Array.from({ length: tunecade.workers.size }, () => give(200000, () => {}));
	await new Promise((resolve) => setTimeout(resolve, 200));
	withdrawals.forEach((withdraw) => withdraw());
	give(1, (answer) => (spy.answered = answer !== null));
})()`

func TestWorkersPlayTheForecastAsTheDesktopDoes(t *testing.T) {
	t.Parallel()
	const enough = 12 // runs
	b := newTab(t, laptop, site(t), spyOnWorkers)
	overPlainHTTP := strings.Replace(b.address, "127.0.0.1", lanName, 1)
	b.load(chromedp.Navigate(overPlainHTTP + "#game=infinity-run&seed=1&preset=hard&v=1"))
	if eval[int](b, "spy.workers.length") != 0 {
		t.Error("a worker started before it was needed")
	}
	b.click("Tune")
	b.Until("some runs", func() bool { return b.Value("forecast runs") >= enough })
	b.screenshot("forecast")
	b.click("Inspect") // which stops the work

	desktop := playtest.Batch{Spec: games.Spec{Game: games.InfinityRun, Tuning: must(tuning.Builtin("hard"))(t)}, Runs: 1, MaxSeconds: playtest.ForecastSeconds}
	for _, desktop.Bot = range playtest.ModelPlayers {
		rows := eval[[]playtest.Row](b, "spy.rows[%q] ?? []", desktop.Bot)
		if len(rows) < enough {
			t.Errorf("workers played %d of the %s's runs", len(rows), desktop.Bot)
		}
		for _, row := range rows {
			desktop.Spec.Seed = row.Seed
			if want := must(desktop.Run(t.Context()))(t)[0]; row.Result != want.Result {
				t.Errorf("%s: %+v, and on the desktop %+v", desktop.Bot, row, want)
			}
		}
	}

	eval[any](b, withdrawal)
	b.Until("the answer after a withdrawal", func() bool { return eval[bool](b, "spy.answered === true") })

	eval[any](b, "spy.workers[0].postMessage({ module: 'damaged' })")
	b.WaitFor("A Web Worker failed")
	b.screenshot("worker-failed")
	started := eval[int](b, "spy.workers.length")
	b.enter("jump.velocity value", "300")
	b.click("Forecast")
	b.Until("runs without workers", func() bool { return b.Value("forecast runs") >= enough })
	if eval[int](b, "spy.workers.length") != started {
		t.Error("another worker was tried")
	}
}
