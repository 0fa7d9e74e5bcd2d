package kit

import (
	"slices"

	"fyne.io/fyne/v2"
)

// Fyne's layouts take a child's height to be fixed, which wrapped text's is not. These ask each child for its height at
// the width that it will get.

// box is a layout that is one function: it returns the height at a width, and puts the children in place if asked to.
type box struct {
	arrange func(children []fyne.CanvasObject, size fyne.Size, place bool) (height float32)
	// width returns the width at which nothing in the box wraps.
	width func(children []fyne.CanvasObject) float32
	// grow marks a child of a row that takes the spare width, and tall one of a column that takes the spare height.
	grow, tall bool
	last       float32
}

func newBox(b box, children []fyne.CanvasObject) *fyne.Container {
	return &fyne.Container{Layout: &b, Objects: present(children)}
}

func present(objects []fyne.CanvasObject) []fyne.CanvasObject {
	return slices.DeleteFunc(slices.Clone(objects), func(o fyne.CanvasObject) bool { return o == nil })
}

func shown(objects []fyne.CanvasObject) []fyne.CanvasObject {
	hidden := func(o fyne.CanvasObject) bool {
		c, ok := o.(*fyne.Container)
		return !o.Visible() || ok && len(c.Objects) == 0
	}
	if !slices.ContainsFunc(objects, hidden) {
		return objects
	}
	return slices.DeleteFunc(slices.Clone(objects), hidden)
}

func (b *box) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	b.last = size.Width
	if b.last > 0 {
		b.arrange(shown(objects), size, true)
	}
}

func (b *box) MinSize(objects []fyne.CanvasObject) fyne.Size {
	objects = shown(objects)
	// A box never widens the window: its children wrap or shorten.
	const most = 240
	least := fyne.NewSize(min(b.width(objects), most), 0)
	if b.last > 0 {
		least.Height = b.arrange(objects, fyne.NewSize(b.last, 0), false)
	} else {
		least.Height = b.arrange(objects, fyne.NewSize(b.width(objects), 0), false)
	}
	return least
}

func boxOf(o fyne.CanvasObject) (*box, []fyne.CanvasObject) {
	if holder, ok := o.(interface{ content() fyne.CanvasObject }); ok {
		o = holder.content()
	}
	if c, ok := o.(*fyne.Container); ok {
		if b, ok := c.Layout.(*box); ok {
			return b, shown(c.Objects)
		}
	}
	return nil, nil
}

func heightFor(o fyne.CanvasObject, width float32) float32 {
	if b, children := boxOf(o); b != nil {
		return b.arrange(children, fyne.NewSize(width, 0), false)
	}
	if wrapping, ok := o.(interface{ HeightFor(float32) float32 }); ok {
		return wrapping.HeightFor(width)
	}
	return o.MinSize().Height
}

func naturalWidth(o fyne.CanvasObject) float32 {
	if b, children := boxOf(o); b != nil {
		return b.width(children)
	}
	if wrapping, ok := o.(interface{ naturalWidth() float32 }); ok {
		return wrapping.naturalWidth()
	}
	return o.MinSize().Width
}

// isTall reports whether an object is Tall, or holds one that is.
func isTall(o fyne.CanvasObject) bool {
	b, children := boxOf(o)
	return b != nil && (b.tall || slices.ContainsFunc(children, isTall))
}

func put(o fyne.CanvasObject, x, y, w, h float32) {
	o.Move(fyne.NewPos(float32(int(x)), float32(int(y))))
	o.Resize(fyne.NewSize(w, h))
}

func widest(children []fyne.CanvasObject) (width float32) {
	for _, child := range children {
		width = max(width, naturalWidth(child))
	}
	return width
}

func tallest(children []fyne.CanvasObject, width float32) (height float32) {
	for _, child := range children {
		height = max(height, heightFor(child, width))
	}
	return height
}

func summed(gap float32) func([]fyne.CanvasObject) float32 {
	return func(children []fyne.CanvasObject) (width float32) {
		for _, child := range children {
			width += naturalWidth(child) + gap
		}
		return max(0, width-gap)
	}
}
