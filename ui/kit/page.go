package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Page scrolls an object that may be taller than its space.
func Page(object fyne.CanvasObject) *container.Scroll {
	return container.NewVScroll(Column(0, object))
}

// Replace changes a container's children and lays the window out again around them.
func Replace(c *fyne.Container, objects ...fyne.CanvasObject) {
	before := &fyne.Container{Objects: c.Objects}
	c.Objects = present(objects)
	for _, window := range fyne.CurrentApp().Driver().AllWindows() {
		// A button that has gone would otherwise keep the focus, and take the space bar from the recorder.
		focused, ok := window.Canvas().Focused().(fyne.CanvasObject)
		if ok && Holds(before, focused) && !Holds(c, focused) {
			window.Canvas().Unfocus()
		}
		for _, root := range append([]fyne.CanvasObject{window.Content()}, window.Canvas().Overlays().List()...) {
			path := pathTo(root, c)
			for _, ancestor := range path {
				relayout(ancestor)
			}
			if path != nil {
				window.Canvas().Refresh(c)
			}
		}
	}
}

func relayout(o fyne.CanvasObject) {
	switch o := o.(type) {
	case *fyne.Container:
		if o.Layout != nil {
			o.Layout.Layout(o.Objects, o.Size())
		}
	case *container.Scroll:
		o.Content.Resize(fyne.NewSize(o.Size().Width, max(o.Size().Height, heightFor(o.Content, o.Size().Width))))
		o.ScrollToOffset(o.Offset)
		o.Base.Refresh()
	}
}

// Holds reports whether target is root, or lies under it.
func Holds(root, target fyne.CanvasObject) bool { return pathTo(root, target) != nil }

// pathTo returns the containers from root down to target, with both, or nil if target is not under root.
func pathTo(root, target fyne.CanvasObject) []fyne.CanvasObject {
	if root == target {
		return []fyne.CanvasObject{root}
	}
	var children []fyne.CanvasObject
	switch o := root.(type) {
	case *fyne.Container:
		children = o.Objects
	case *container.Scroll:
		children = []fyne.CanvasObject{o.Content}
	case interface{ content() fyne.CanvasObject }:
		children = []fyne.CanvasObject{o.content()}
	}
	for _, child := range children {
		if path := pathTo(child, target); path != nil {
			return append([]fyne.CanvasObject{root}, path...)
		}
	}
	return nil
}

// Reveal scrolls the pages around an object until it can be seen.
func Reveal(root, object fyne.CanvasObject) {
	const margin = 12
	var top float32
	for _, o := range slices.Backward(pathTo(root, object)) {
		if page, ok := o.(*container.Scroll); ok {
			top -= page.Content.Position().Y
			bottom := top + object.Size().Height + margin - page.Size().Height
			page.ScrollToOffset(fyne.NewPos(0, max(0, min(max(page.Offset.Y, bottom), top-margin))))
			return
		}
		top += o.Position().Y
	}
}

// Frame gives the objects above and below their own heights, and the middle one the rest. Those two may be nil.
func Frame(above, middle, below fyne.CanvasObject) *fyne.Container {
	above, below = Column(0, above), Column(0, below)
	return newBox(box{width: widest, arrange: func(_ []fyne.CanvasObject, size fyne.Size, place bool) float32 {
		top, bottom := heightFor(above, size.Width), heightFor(below, size.Width)
		if place {
			put(above, 0, 0, size.Width, top)
			put(middle, 0, top, size.Width, max(0, size.Height-top-bottom))
			put(below, 0, size.Height-bottom, size.Width, bottom)
			relayout(middle)
		}
		return top + bottom
	}}, []fyne.CanvasObject{above, middle, below})
}

// Beside gives one object a fixed width at the left, and the other the rest, both at full height.
func Beside(width, gap float32, left, right fyne.CanvasObject) *fyne.Container {
	return newBox(box{width: summed(gap), arrange: func(_ []fyne.CanvasObject, size fyne.Size, place bool) float32 {
		rest := max(1, size.Width-width-gap)
		if place {
			put(left, 0, 0, width, size.Height)
			put(right, width+gap, 0, rest, size.Height)
			return size.Height
		}
		return max(heightFor(left, width), heightFor(right, rest))
	}}, []fyne.CanvasObject{left, right})
}
