package kit

import (
	"slices"

	"fyne.io/fyne/v2"
)

// Column stacks objects at full width, with a gap between them. Here and in the other layouts, nil objects are left out.
func Column(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return newBox(box{width: widest,
		arrange: func(children []fyne.CanvasObject, size fyne.Size, place bool) (total float32) {
			heights := make([]float32, len(children))
			for i, child := range children {
				heights[i] = heightFor(child, size.Width)
				total += heights[i] + gap
			}
			total = max(0, total-gap)
			if !place {
				return total
			}
			if i := slices.IndexFunc(children, isTall); i >= 0 {
				heights[i] += max(0, size.Height-total)
			}
			var y float32
			for i, child := range children {
				put(child, 0, y, size.Width, heights[i])
				y += heights[i] + gap
			}
			return total
		}}, objects)
}

// Row sets objects side by side, level at their middles. Those wrapped in Grow share the spare width.
func Row(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	grows := func(o fyne.CanvasObject) bool { b, _ := boxOf(o); return b != nil && b.grow }
	return newBox(box{width: summed(gap),
		arrange: func(children []fyne.CanvasObject, size fyne.Size, place bool) (tallest float32) {
			spare, growers := size.Width+gap, float32(0)
			for _, child := range children {
				spare -= gap
				if grows(child) {
					growers++
				} else {
					spare -= naturalWidth(child)
				}
			}
			var x float32
			for _, child := range children {
				width := max(spare/max(growers, 1), 1)
				if !grows(child) {
					width = naturalWidth(child)
				}
				height := heightFor(child, width)
				tallest = max(tallest, height)
				if place {
					put(child, x, (size.Height-height)/2, width, height)
				}
				x += width + gap
			}
			return tallest
		}}, objects)
}

// Grow makes an object take a row's spare width.
func Grow(object fyne.CanvasObject) *fyne.Container {
	c := Pad(0, 0, object)
	c.Layout.(*box).grow = true
	return c
}

// Tall makes an object take the height that its page has to spare.
func Tall(object fyne.CanvasObject) *fyne.Container {
	c := Pad(0, 0, object)
	c.Layout.(*box).tall = true
	return c
}

// Spacer returns an empty object that takes a row's spare width.
func Spacer() fyne.CanvasObject { return Grow(Gap(0)) }

// Gap returns an empty square.
func Gap(size float32) fyne.CanvasObject { return NewDrawing(size, size, func(*Pen) {}) }

// Rule returns a line across a column.
func Rule() fyne.CanvasObject {
	return NewDrawing(1, 1, func(p *Pen) { p.Fill(0, 0, p.W, p.H, 0, Line) })
}

// Flow sets objects side by side at their own widths, and starts a new line when one does not fit.
func Flow(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return newBox(box{width: summed(gap),
		arrange: func(children []fyne.CanvasObject, size fyne.Size, place bool) float32 {
			var x, y, tallest float32
			for _, child := range children {
				tallest = max(tallest, heightFor(child, min(naturalWidth(child), size.Width)))
			}
			for _, child := range children {
				width := min(naturalWidth(child), size.Width)
				if x > 0 && x+width > size.Width+0.5 {
					x, y = 0, y+tallest+gap
				}
				if place {
					height := heightFor(child, width)
					put(child, x, y+(tallest-height)/2, width, height)
				}
				x += width + gap
			}
			return y + tallest
		}}, objects)
}

// Grid sets objects in equal columns, each row as tall as its tallest.
func Grid(columns int, gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return newBox(box{
		width: func(children []fyne.CanvasObject) float32 {
			return (widest(children)+gap)*float32(columns) - gap
		},
		arrange: func(children []fyne.CanvasObject, size fyne.Size, place bool) (y float32) {
			width := max((size.Width+gap)/float32(columns)-gap, 1)
			for row := range slices.Chunk(children, columns) {
				height := tallest(row, width)
				for i, child := range row {
					if place {
						put(child, float32(i)*(width+gap), y, width, height)
					}
				}
				y += height + gap
			}
			return max(0, y-gap)
		},
	}, objects)
}

// Pad lays objects over one another, with a margin at the sides and another above and below.
func Pad(x, y float32, objects ...fyne.CanvasObject) *fyne.Container {
	return newBox(box{
		width: func(children []fyne.CanvasObject) float32 {
			return widest(children) + 2*x
		},
		arrange: func(children []fyne.CanvasObject, size fyne.Size, place bool) float32 {
			width := max(size.Width-2*x, 1)
			if place {
				for _, child := range children {
					put(child, x, y, width, size.Height-2*y)
				}
				return size.Height
			}
			return tallest(children, width) + 2*y
		},
	}, objects)
}

// Narrow centres an object and keeps it from growing wider than width. In a row it is exactly that wide.
func Narrow(width float32, object fyne.CanvasObject) *fyne.Container {
	return newBox(box{
		width: func([]fyne.CanvasObject) float32 { return width },
		arrange: func(_ []fyne.CanvasObject, size fyne.Size, place bool) float32 {
			w := min(width, size.Width)
			if place {
				put(object, (size.Width-w)/2, 0, w, size.Height)
				return size.Height
			}
			return heightFor(object, w)
		},
	}, []fyne.CanvasObject{object})
}

// Centre sets objects side by side in the middle of the space.
func Centre(objects ...fyne.CanvasObject) *fyne.Container {
	return Row(0, Spacer(), Row(10, objects...), Spacer())
}
