package ui

import "slices"

// overlays is what floats above the interface: dialogs, then notices, then a tooltip.
type overlays struct {
	dialogs []*dialog // only the last is shown
	covered bool      // what is described now lies under a dialog
	picked  pick
	notices []notice
	tip     tooltip

	noticeRoom Rect
}

type dialog struct {
	describe func() (done bool)
	focus    id // where the focus returns to
}

// pick carries an option from a menu back to the [UI.Choice] that opened it.
type pick struct {
	by     id
	option int
}

// Item is an answer to a question, or a line of a menu.
type Item struct {
	Label    string
	Hint     string // such as a shortcut
	Selected bool
	Disabled bool
	Do       func() // may be nil
}

func (i Item) choose() {
	if i.Do != nil {
		i.Do()
	}
}

func (u *UI) beginOverlays() {
	u.overlays.covered, u.overlays.noticeRoom = u.DialogOpen(), u.screen.Inset(12)
}

func (u *UI) endOverlays() {
	l := &u.overlays
	if len(l.dialogs) > 0 {
		top := l.dialogs[len(l.dialogs)-1]
		if !l.covered { // it opened on this frame, and what opened it must not also answer it
			u.focus.accept, u.focus.back, u.focus.stops, u.focus.fallback = false, false, u.focus.stops[:0], id{}
		}
		l.covered = false
		clear(u.uses)
		u.Navigable(func() {
			u.depth = len(l.dialogs)
			if top.describe() {
				l.dialogs = slices.DeleteFunc(l.dialogs, func(d *dialog) bool { return d == top })
				u.focus.next = top.focus
			}
		})
	}
	u.depth = -1
	u.showNotices()
	u.showTooltip()
	u.depth = 0
}

// DialogOpen reports whether a dialog or a menu is waiting for an answer.
func (u *UI) DialogOpen() bool { return len(u.overlays.dialogs) > 0 }

// Dialog lays describe over the whole window on every frame until it returns true.
// Meanwhile nothing else gets the pointer or the keys.
func (u *UI) Dialog(describe func() (done bool)) {
	u.open(func() bool {
		u.Fill(u.screen, 0, Veil)
		u.Block(u.screen)
		return describe()
	})
}

func (u *UI) open(describe func() bool) {
	u.overlays.dialogs = append(u.overlays.dialogs, &dialog{describe, u.focus.on})
}

// Ask puts a question. The first answer is the main one; Esc gives the last.
func (u *UI) Ask(title, question string, answers ...Item) {
	u.Dialog(func() bool {
		chosen := u.answers(u.dialogCard(title, question, 0, answers), answers)
		if chosen >= 0 {
			answers[chosen].choose()
		}
		return chosen >= 0
	})
}

// Prompt asks for a line of text. An error from accept is shown, and the dialog stays.
func (u *UI) Prompt(title, question, initial string, accept func(text string) error) {
	const reasonHeight = 40
	typed, reason, answers := initial, "", []Item{{Label: "OK"}, {Label: "Cancel"}}
	u.Edit(title)
	u.Dialog(func() bool {
		body := u.dialogCard(title, question, u.Target(Row+6)+reasonHeight, answers)
		u.Field(body.CutTop(u.Target(Row+6)), Field{Name: title, Text: typed, Live: true, Commit: func(text string) error {
			typed = text
			return nil
		}})
		u.Paragraph(body.CutTop(reasonHeight).Moved(0, 4), reason, Style{Colour: Bad})
		chosen := u.answers(body, answers)
		if chosen != 0 && !u.box.entered {
			return chosen > 0 || u.box.escaped
		}
		err := accept(typed)
		if err != nil {
			reason = err.Error()
			u.Edit(title)
		}
		return err == nil
	})
}

const answerHeight = 32.0

func (u *UI) answerWidth(answer Item) float64 {
	return max(84, u.widthAt(u.Target(answerHeight), Button{Label: answer.Label})+Gap)
}

// widthAt is the width that b needs at a height, which may give it large text.
func (u *UI) widthAt(height float64, b Button) float64 {
	return u.ButtonWidth(b) * u.textSize(Rect{H: height}) / Body
}

// answersWidth is that of the answers in one row.
func (u *UI) answersWidth(answers []Item) float64 {
	width := -Gap
	for _, answer := range answers {
		width += u.answerWidth(answer) + Gap
	}
	return width
}

// answersHeight is that of one row or, if that is wider than width, of two answers to a row.
func (u *UI) answersHeight(width float64, answers []Item) float64 {
	rows := 1
	if u.answersWidth(answers) > width+0.5 {
		rows = (len(answers) + 1) / 2
	}
	return float64(rows)*(u.Target(answerHeight)+Gap) - Gap
}

// dialogCard paints a dialog and returns the room under its text: extra units, then the answers.
func (u *UI) dialogCard(title, text string, extra float64, answers []Item) Rect {
	const margin = 22.0
	style, heading := Style{Size: 14, Colour: Muted}, Style{Size: 19, Weight: Bold}
	width := min(max(u.answersWidth(answers), 420), u.screen.W-3*margin)
	titleHeight := min(u.ParagraphHeight(width, title, heading), 2*heading.LineHeight())
	rest := titleHeight + Gap + extra + u.answersHeight(width, answers)
	textHeight := min(u.ParagraphHeight(width, text, style)+14, u.screen.H/2, u.screen.H-rest-2*margin)
	body := u.screen.Centred(width, rest+textHeight)
	u.Card(body.Inset(-margin))
	top := body.CutTop(titleHeight).Moved(0, -2)
	u.Clip(top, func() { u.Paragraph(top, title, heading) })
	body.CutTop(Gap)
	words := body.CutTop(textHeight)
	u.Clip(words, func() { u.Paragraph(words, text, style) })
	return body
}

// answers shows a row of buttons and returns the one chosen, or -1.
func (u *UI) answers(r Rect, answers []Item) int {
	height := u.Target(answerHeight)
	rows, chosen := r.CutBottom(u.answersHeight(r.W, answers)), -1
	row := rows
	for i, answer := range slices.Backward(answers) {
		place := row.CutRight(u.answerWidth(answer))
		if u.answersWidth(answers) > rows.W+0.5 {
			place = Rect{rows.X, rows.Y + float64(i/2)*(height+Gap), rows.W, height}.Column(i%2, min(2, len(answers)-i/2*2), Gap)
		}
		if u.Button(place, Button{Label: answer.Label, Primary: i == 0, Disabled: answer.Disabled}) {
			chosen = i
		}
		row.CutRight(Gap)
	}
	if u.Back() {
		return len(answers) - 1
	}
	return chosen
}

// Menu drops a list of items from anchor. Esc or a click elsewhere dismisses it.
func (u *UI) Menu(anchor Rect, items ...Item) {
	const name, margin = "menu", 6.0
	width, height := anchor.W, u.Target(Row)
	if anchor.H >= Fingertip { // a large control has a large menu
		height = Fingertip
	}
	rowHeight := height + 4
	for _, item := range items {
		width = max(width, u.widthAt(height, Button{Label: item.Label, Hint: item.Hint})+4*Gap)
	}
	selected := max(0, slices.IndexFunc(items, func(i Item) bool { return i.Selected }))
	opening := true
	u.open(func() bool {
		bounds := u.screen.Inset(Gap)
		card := Rect{anchor.X, anchor.Bottom() + 4, min(width, bounds.W), min(float64(len(items))*rowHeight+2*margin, bounds.H)}.Within(bounds)
		if opening && len(items) > 0 {
			u.ScrollTo(name, float64(selected)*rowHeight-card.H/2)
			u.Focus(items[selected].Label)
		}
		opening = false
		done := u.pointerOn(u.screen, u.identify("outside")).Pressed || u.Back()
		u.Card(card)
		u.List(card.Inset(margin), name, len(items), rowHeight, func(i int, r Rect) {
			item := items[i]
			if u.Button(r.Inset(2), Button{Label: item.Label, Hint: item.Hint, Flat: true, Left: true, Selected: item.Selected, Disabled: item.Disabled}) {
				item.choose()
				done = true
			}
		})
		return done
	})
}
