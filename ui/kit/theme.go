// Package kit is the theme, the layouts and the plain widgets that screens are made of. It knows nothing of Clearsay.
// Everything here is used on the window's goroutine.
package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Tone names a colour by its job, so that it follows the theme.
type Tone = fyne.ThemeColorName

// The tones. Each soft tone is a background on which its strong one can be read.
const (
	Ink        Tone = theme.ColorNameForeground
	Muted      Tone = theme.ColorNamePlaceHolder
	Faint      Tone = theme.ColorNameDisabled
	Paper      Tone = theme.ColorNameBackground
	Surface    Tone = theme.ColorNameOverlayBackground
	Line       Tone = theme.ColorNameSeparator
	Accent     Tone = theme.ColorNamePrimary
	OnAccent   Tone = theme.ColorNameForegroundOnPrimary
	Good       Tone = theme.ColorNameSuccess
	Fair       Tone = theme.ColorNameWarning
	Bad        Tone = theme.ColorNameError
	AccentSoft Tone = "accentSoft"
	GoodSoft   Tone = "goodSoft"
	FairSoft   Tone = "fairSoft"
	BadSoft    Tone = "badSoft"
	Scrim      Tone = "scrim"
	Clear      Tone = "clear"
)

// palette holds each tone as 0xRRGGBBAA, light first.
var palette = map[Tone][2]uint32{
	Ink:        {0x1b1e34ff, 0xecedf7ff},
	Muted:      {0x5c627cff, 0xa3a8c0ff},
	Paper:      {0xf4f5fbff, 0x12141fff},
	Surface:    {0xffffffff, 0x1d2031ff},
	Line:       {0xdfe2efff, 0x31354dff},
	Accent:     {0x4a46dcff, 0x9d9fffff},
	OnAccent:   {0xffffffff, 0x14152bff},
	Good:       {0x11744aff, 0x62d69dff},
	Fair:       {0x8f5400ff, 0xf3bd56ff},
	Bad:        {0xc0233aff, 0xff8d98ff},
	AccentSoft: {0xebebfdff, 0x2c2e55ff},
	GoodSoft:   {0xe2f5eaff, 0x183a2fff},
	FairSoft:   {0xfff1d3ff, 0x3f3320ff},
	BadSoft:    {0xfde7eaff, 0x472430ff},
	Scrim:      {0x14152b70, 0x000000a0},
	Clear:      {},

	theme.ColorNameButton:              {0xebebfdff, 0x2c2e55ff},
	Faint:                              {0x989db3ff, 0x6a7089ff},
	theme.ColorNameDisabledButton:      {0xe9ebf3ff, 0x25283aff},
	theme.ColorNameFocus:               {0x4a46dc40, 0x9d9fff50},
	theme.ColorNameForegroundOnError:   {0xffffffff, 0x14152bff},
	theme.ColorNameForegroundOnSuccess: {0xffffffff, 0x14152bff},
	theme.ColorNameForegroundOnWarning: {0xffffffff, 0x14152bff},
	theme.ColorNameHeaderBackground:    {0xebebfdff, 0x2c2e55ff},
	theme.ColorNameHover:               {0x4a46dc12, 0xffffff12},
	theme.ColorNameHyperlink:           {0x4a46dcff, 0x9d9fffff},
	theme.ColorNameInputBackground:     {0xf4f5fbff, 0x12141fff},
	theme.ColorNameInputBorder:         {0xc5c9deff, 0x474c69ff},
	theme.ColorNameMenuBackground:      {0xffffffff, 0x25283aff},
	theme.ColorNameScrollBar:           {0x5c627c70, 0xa3a8c070},
	theme.ColorNameScrollBarBackground: {},
	theme.ColorNameSelection:           {0x4a46dc30, 0x9d9fff40},
	theme.ColorNameShadow:              {0x1b1e3428, 0x00000070},
}

var sizes = map[fyne.ThemeSizeName]float32{
	theme.SizeNameText:            15,
	theme.SizeNameInputRadius:     10,
	theme.SizeNameSelectionRadius: 8,
	theme.SizeNameScrollBar:       10,
	theme.SizeNameScrollBarSmall:  4,
}

// Theme is Clearsay's look, by the name of its variant.
type Theme string

// The variants.
const (
	System Theme = ""
	Light  Theme = "light"
	Dark   Theme = "dark"
)

// Color implements fyne.Theme.
func (t Theme) Color(name Tone, system fyne.ThemeVariant) color.Color {
	variant, column := theme.VariantLight, 0
	if t == Dark || t == System && system == theme.VariantDark {
		variant, column = theme.VariantDark, 1
	}
	pair, ok := palette[name]
	if !ok {
		return theme.DefaultTheme().Color(name, variant)
	}
	c := pair[column]
	return color.NRGBA{R: uint8(c >> 24), G: uint8(c >> 16), B: uint8(c >> 8), A: uint8(c)}
}

// Font implements fyne.Theme.
func (Theme) Font(style fyne.TextStyle) fyne.Resource { return theme.DefaultTheme().Font(style) }

// Icon implements fyne.Theme.
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

// Size implements fyne.Theme.
func (Theme) Size(name fyne.ThemeSizeName) float32 {
	if size, ok := sizes[name]; ok {
		return size
	}
	return theme.DefaultTheme().Size(name)
}

// Soft returns the background on which a strong tone can be read.
func Soft(tone Tone) Tone {
	switch tone {
	case Good:
		return GoodSoft
	case Fair:
		return FairSoft
	case Bad:
		return BadSoft
	case Accent:
		return AccentSoft
	}
	return Paper
}
