package panel

import "tunecade/internal/ui"

type (
	// A UI is what a [Section] is laid out with, anew on every frame. Its methods are widgets, which hold no value and
	// return what the user did (Button, Toggle, Choice, Slider, Field, Area), paint (Text, Paragraph, Fill, Line, Dot)
	// and messages (Notify, Warn, Ask, Prompt, Menu). Lengths are in logical units, whatever the display's scale.
	UI = ui.UI
	// A Rect is a place in the window. Lay one out by cutting strips off it, with CutTop, CutLeft and so on.
	Rect = ui.Rect
	// A Point has an X and a Y.
	Point = ui.Point

	// A Button describes a push button: its Label, Icon and Tip, and whether it is Primary, Selected or Disabled.
	Button = ui.Button
	// A Slider describes a number that is dragged: its Name, Value, Min, Max and Step.
	Slider = ui.Slider
	// A Drag is what the user did to a [Slider]: its new Value, and whether that has Changed.
	Drag = ui.Drag
	// A TextField describes text that can be typed over: its Name, its Text, and the Commit that takes it.
	TextField = ui.Field
	// An Item is a line of a menu or an answer to a question: its Label, and what to Do.
	Item = ui.Item
	// A Timeline describes a bar of ticks with a playhead.
	Timeline = ui.Timeline
	// A Mark is a moment worth finding on a [Timeline].
	Mark = ui.Mark

	// A Pointer is what the mouse or a finger is doing to an area.
	Pointer = ui.Pointer
	// A Finger is one touch of the screen.
	Finger = ui.Finger
	// A Pad is a gamepad.
	Pad = ui.Pad
	// A Dropped is a file dropped on the window.
	Dropped = ui.Dropped
	// Mods is a set of modifier keys.
	Mods = ui.Mods

	// A Style is the Size, Weight, Colour and Align of text. Its zero value is ordinary text.
	Style = ui.Style
	// A Colour is 0xRRGGBBAA.
	Colour = ui.Colour
	// A Weight is a cut of the typeface.
	Weight = ui.Weight
	// Align says where text sits across its rectangle.
	Align = ui.Align
	// An Icon is a small picture. Zero is none.
	Icon = ui.Icon
)

// The height of a control, and the space between two.
const (
	Row = ui.Row
	Gap = ui.Gap
)

// Colours of the panel.
const (
	Ink    = ui.Ink
	Muted  = ui.Muted
	Sunken = ui.Sunken
	Accent = ui.Accent
	Info   = ui.Info
	Good   = ui.Good
	Bad    = ui.Bad
)

// Ways to set text, icons, and modifier keys.
const (
	Bold        = ui.Bold
	Centre      = ui.Centre
	Right       = ui.Right
	IconPlay    = ui.IconPlay
	IconPause   = ui.IconPause
	IconStep    = ui.IconStep
	IconRestart = ui.IconRestart
	IconWarning = ui.IconWarning
	Plain       = ui.Plain
	Ctrl        = ui.Ctrl
	Shift       = ui.Shift
	Alt         = ui.Alt
)
