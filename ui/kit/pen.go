package kit

import (
	"fmt"
	"hash/fnv"
	"image/color"
	"regexp"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Pen collects the shapes of one drawing of a widget. Text and pictures that the last drawing also had are reused, so
// that their textures are not made again.
type Pen struct {
	// W and H are the size of the widget.
	W, H float32

	// scale is the number of pixels to a unit.
	scale       float32
	objects     []fyne.CanvasObject
	kept, spare map[any][]fyne.CanvasObject
}

func reuse[T fyne.CanvasObject](p *Pen, key any, build func() T) T {
	var object T
	if spare := p.spare[key]; len(spare) > 0 {
		object, p.spare[key] = spare[0].(T), spare[1:]
	} else {
		object = build()
	}
	p.kept[key] = append(p.kept[key], object)
	return object
}

// Place adds any object.
func (p *Pen) Place(object fyne.CanvasObject, x, y, w, h float32) {
	object.Move(fyne.NewPos(x, y))
	object.Resize(fyne.NewSize(w, h))
	p.objects = append(p.objects, object)
}

// Fill adds a filled rectangle with rounded corners.
func (p *Pen) Fill(x, y, w, h, radius float32, tone Tone) {
	p.Place(&canvas.Rectangle{FillColor: theme.Color(tone), CornerRadius: min(radius, w/2, h/2)}, x, y, w, h)
}

// Outline adds the edge of a rectangle with rounded corners.
func (p *Pen) Outline(x, y, w, h, radius, width float32, tone Tone) {
	edge := &canvas.Rectangle{StrokeColor: theme.Color(tone), StrokeWidth: width, CornerRadius: min(radius, w/2, h/2)}
	p.Place(edge, x, y, w, h)
}

// Dot adds a disc around a point.
func (p *Pen) Dot(x, y, radius float32, tone Tone) {
	p.Fill(x-radius, y-radius, 2*radius, 2*radius, radius, tone)
}

// Text adds one line of text with its left edge at x and its middle at y, and returns its width.
func (p *Pen) Text(text string, x, y float32, style Style) float32 {
	type key struct {
		text  string
		style Style
		color color.Color
	}
	ink := theme.Color(style.Tone)
	size := style.Measure(text)
	p.Place(reuse(p, key{text, style, ink}, func() *canvas.Text {
		return &canvas.Text{Text: text, Color: ink, TextSize: style.Size, TextStyle: fyne.TextStyle{Bold: style.Bold}}
	}), float32(int(x)), float32(int(y-size.Height/2)), size.Width, size.Height)
	return size.Width
}

// Centred adds one line of text around a point.
func (p *Pen) Centred(text string, x, y float32, style Style) {
	p.Text(text, x-style.Measure(text).Width/2, y, style)
}

var strokeWidth = regexp.MustCompile(`stroke-width="([0-9.]+)"`)

// SVG adds a picture: the elements of an SVG whose view is viewW by viewH, fitted to a box.
func (p *Pen) SVG(elements string, viewW, viewH, x, y, w, h float32) {
	// Fyne's painter takes a stroke's width to be in pixels, whatever the view and the screen.
	pixels := float64(min(w/viewW, h/viewH) * p.scale)
	elements = strokeWidth.ReplaceAllStringFunc(elements, func(attribute string) string {
		width, _ := strconv.ParseFloat(strokeWidth.FindStringSubmatch(attribute)[1], 64)
		return fmt.Sprintf(`stroke-width="%.2f"`, width*pixels)
	})
	source := fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %g %g">%s</svg>`, viewW, viewH,
		elements)
	p.Place(reuse(p, source, func() *canvas.Image {
		// Fyne caches a drawn SVG by its name.
		hash := fnv.New64()
		_, _ = hash.Write([]byte(source))
		name := fmt.Sprintf("%x.svg", hash.Sum64())
		return &canvas.Image{Resource: fyne.NewStaticResource(name, []byte(source)), FillMode: canvas.ImageFillContain}
	}), x, y, w, h)
}

// Stroke returns an SVG element that draws a path with a round pen.
func Stroke(path string, width float32, tone Tone) string {
	return fmt.Sprintf(`<path d="%s" fill="none" stroke="%s" stroke-width="%g" stroke-linecap="round" stroke-linejoin="round"/>`,
		path, Hex(tone), width)
}

// Hex returns a tone as SVG writes it.
func Hex(tone Tone) string {
	r, g, b, _ := theme.Color(tone).RGBA()
	return fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8)
}

// Renderer returns a renderer that draws the widget afresh whenever its size, its state or the theme changes.
func Renderer(w fyne.Widget, minSize func() fyne.Size, draw func(*Pen)) fyne.WidgetRenderer {
	return &penRenderer{widget: w, minSize: minSize, draw: draw}
}

type penRenderer struct {
	widget  fyne.Widget
	minSize func() fyne.Size
	draw    func(*Pen)
	pen     Pen
	stale   bool
}

func (r *penRenderer) Destroy()           {}
func (r *penRenderer) MinSize() fyne.Size { return r.minSize() }
func (r *penRenderer) Layout(fyne.Size)   { r.stale = true }

func (r *penRenderer) Refresh() {
	r.stale = true
	canvas.Refresh(r.widget)
}

// Objects draws late, because a layout may resize a widget several times before it is seen.
func (r *penRenderer) Objects() []fyne.CanvasObject {
	if size := r.widget.Size(); (r.stale || r.pen.kept == nil) && size.Width > 0 {
		r.stale = false
		r.pen = Pen{
			W: size.Width, H: size.Height, scale: screenScale(), spare: r.pen.kept, kept: map[any][]fyne.CanvasObject{},
		}
		r.draw(&r.pen)
		r.pen.spare = nil
	}
	return r.pen.objects
}

func screenScale() float32 {
	windows := fyne.CurrentApp().Driver().AllWindows()
	if len(windows) == 0 {
		return 1
	}
	pixels, _ := windows[len(windows)-1].Canvas().PixelCoordinateForPosition(fyne.NewPos(100, 0))
	return float32(pixels) / 100
}

// Drawing is a widget that only shows something.
type Drawing struct {
	widget.BaseWidget
	size fyne.Size
	draw func(*Pen)
}

// NewDrawing returns a widget of at least the given size that is drawn by a function.
func NewDrawing(w, h float32, draw func(*Pen)) *Drawing {
	d := &Drawing{size: fyne.NewSize(w, h), draw: draw}
	d.ExtendBaseWidget(d)
	return d
}

// CreateRenderer implements fyne.Widget.
func (d *Drawing) CreateRenderer() fyne.WidgetRenderer {
	return Renderer(d, func() fyne.Size { return d.size }, d.draw)
}
