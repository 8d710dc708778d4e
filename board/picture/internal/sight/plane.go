// Package sight is what the reader and its trainer share: a picture in grey, the
// marks in it, and the views of it that the two nets take. It uses only whole numbers.
package sight

import (
	"image"
	"image/draw"
)

// Px is the length of a pixel. All places and lengths are in these units.
const Px = 16

// mostPixels is the size to which a picture is shrunk.
const mostPixels = 4_200_000

// Plane is a picture with its brightness.
type Plane struct {
	W, H   int // in pixels
	Grey   []uint8
	Colour *image.RGBA
	Dark   bool // Grey is a negative

	origin       image.Point
	shrunk, turn int // how many of the picture's pixels make the side of one here; quarter turns clockwise
}

// NewPlane copies a picture. What is transparent becomes black.
func NewPlane(img image.Image) *Plane {
	b, k := img.Bounds(), 1
	for b.Dx()/k*(b.Dy()/k) > mostPixels {
		k++
	}
	p := &Plane{W: b.Dx() / k, H: b.Dy() / k, origin: b.Min, shrunk: k}
	p.Colour = image.NewRGBA(image.Rect(0, 0, p.W, p.H))
	if k == 1 {
		draw.Draw(p.Colour, p.Colour.Rect, img, b.Min, draw.Src)
	} else {
		p.shrink(img)
	}
	p.Grey = make([]uint8, p.W*p.H)
	for i := range p.Grey {
		c := (*[4]uint8)(p.Colour.Pix[4*i:])
		p.Grey[i] = uint8((77*uint32(c[0]) + 150*uint32(c[1]) + 29*uint32(c[2])) >> 8)
	}
	return p
}

func (p *Plane) shrink(img image.Image) {
	k := p.shrunk
	band := image.NewRGBA(image.Rect(0, 0, p.W*k, k))
	for y := range p.H {
		draw.Draw(band, band.Rect, img, img.Bounds().Min.Add(image.Pt(0, y*k)), draw.Src)
		for x := range p.W {
			var r, g, b int
			for row := range k {
				for i := row*band.Stride + 4*k*x; i < row*band.Stride+4*k*(x+1); i += 4 {
					c := (*[4]uint8)(band.Pix[i:])
					r, g, b = r+int(c[0]), g+int(c[1]), b+int(c[2])
				}
			}
			*(*[4]uint8)(p.Colour.Pix[4*(y*p.W+x):]) = [4]uint8{uint8(r / (k * k)), uint8(g / (k * k)), uint8(b / (k * k)), 255}
		}
	}
}

// Negative swaps light and dark, and keeps the colours.
func (p *Plane) Negative() *Plane {
	q := *p
	q.Grey, q.Dark = make([]uint8, len(p.Grey)), true
	for i, v := range p.Grey {
		q.Grey[i] = 255 - v
	}
	return &q
}

// Turned gives the picture a quarter turn: 1 is clockwise, and -1 the other way.
func (p *Plane) Turned(turn int) *Plane {
	q := *p
	q.W, q.H, q.turn, q.Grey, q.Colour = p.H, p.W, turn, make([]uint8, len(p.Grey)), image.NewRGBA(image.Rect(0, 0, p.H, p.W))
	for i := range q.Grey {
		from := q.upright(image.Rect(0, 0, 1, 1).Add(image.Pt(i%q.W, i/q.W))).Min
		j := from.Y*p.W + from.X
		q.Grey[i], *(*[4]uint8)(q.Colour.Pix[4*i:]) = p.Grey[j], [4]uint8(p.Colour.Pix[4*j:])
	}
	return &q
}

// Strip returns the brightness between two upright lines, mirrored so that down becomes right.
func (p *Plane) Strip(left, right int) *Plane {
	q := &Plane{W: p.H, H: (right - left) / Px}
	for i := range q.W * q.H {
		q.Grey = append(q.Grey, p.Grey[p.index(left+i/q.W*Px, i%q.W*Px)])
	}
	return q
}

func (p *Plane) upright(r image.Rectangle) image.Rectangle {
	switch p.turn {
	case 1:
		return image.Rect(r.Min.Y, p.W-r.Max.X, r.Max.Y, p.W-r.Min.X)
	case -1:
		return image.Rect(p.H-r.Max.Y, r.Min.X, p.H-r.Min.Y, r.Max.X)
	}
	return r
}

// InPicture returns where a rectangle lies in the picture that was copied.
func (p *Plane) InPicture(r image.Rectangle) image.Rectangle {
	r = p.upright(image.Rectangle{r.Min.Div(Px), r.Max.Div(Px)}.Intersect(p.Colour.Rect))
	return image.Rectangle{r.Min.Mul(p.shrunk), r.Max.Mul(p.shrunk)}.Add(p.origin)
}

// At returns the brightness at a place, or at the nearest one in the picture.
func (p *Plane) At(x, y int) int { return int(p.Grey[p.index(x, y)]) }

// Red returns by how much red outweighs green and blue at a place.
func (p *Plane) Red(x, y int) int {
	c := p.Colour.Pix[4*p.index(x, y):]
	return int(c[0]) - (int(c[1])+int(c[2]))/2
}

func (p *Plane) index(x, y int) int { return min(max(y/Px, 0), p.H-1)*p.W + min(max(x/Px, 0), p.W-1) }

// Sample scales a rectangle to w by h values.
func (p *Plane) Sample(r image.Rectangle, w, h int) []uint8 {
	across, down := blends(r.Min.X, r.Dx(), w, p.W), blends(r.Min.Y, r.Dy(), h, p.H)
	left, last := across[0].first, across[w-1]
	line, out := make([]int32, last.first+len(last.weights)-left), make([]uint8, 0, w*h)
	for _, rows := range down {
		clear(line)
		for i, weight := range rows.weights {
			for x, v := range p.Grey[(rows.first+i)*p.W+left:][:len(line)] {
				line[x] += weight * int32(v)
			}
		}
		for _, columns := range across {
			var sum int32
			for i, weight := range columns.weights {
				sum += weight * line[columns.first-left+i]
			}
			out = append(out, uint8(sum>>16))
		}
	}
	return out
}

// A blend makes one value from a few pixels in a line. Its weights add up to 256.
type blend struct {
	first   int
	weights []int32
}

// blends cuts a length into n parts, each at least a pixel long and inside the picture.
func blends(start, length, n, pixels int) []blend {
	const one = 16 * Px
	all, size := make([]blend, n), min(max(16*length/n, one), pixels*one)
	weights := make([]int32, 0, n*(size/one+2))
	for i := range all {
		from := min(max(16*start+int(int64(8*length)*int64(2*i+1)/int64(n))-size/2, 0), pixels*one-size)
		at, given := len(weights), 0
		for end := (from/one + 1) * one; given < 256; end += one {
			share := 256 * min(end-from, size) / size
			weights, given = append(weights, int32(share-given)), share
		}
		all[i] = blend{from / one, weights[at:]}
	}
	return all
}
