// Package net runs small convolutional networks, with the same result on every CPU.
package net

import (
	"encoding/binary"
	"math"
	"slices"
)

// Grid holds N pictures of H rows and W columns, with C values at each point.
type Grid struct {
	N, H, W, C int
	V          []float32
}

// Reset gives the grid a shape and fills it with zeros, in the memory that it has.
func (g *Grid) Reset(n, h, w, c int) {
	*g = Grid{n, h, w, c, slices.Grow(g.V[:0], n*h*w*c)[:n*h*w*c]}
	clear(g.V)
}

// Points counts the points of all pictures.
func (g *Grid) Points() int { return g.N * g.H * g.W }

// Layer is a convolution with a square window. Out is a multiple of 16.
type Layer struct {
	Size, Stride, Pad, In, Out int
	Pool                       bool      // it sees only each channel's greatest value in the picture
	Weights                    []float32 // Out for each value in the window, then Out biases
	Windows, Output            Grid      // of the last run
}

// Span counts the values in a window.
func (l *Layer) Span() int { return l.Size * l.Size * l.In }

// Net is a list of layers. All but the last drop their negative outputs.
type Net []*Layer

// Run returns the net's output, which holds until the next run.
func (n Net) Run(in *Grid) *Grid {
	for i, l := range n {
		l.gather(in)
		w, out := &l.Windows, &l.Output
		out.Reset(w.N, w.H, w.W, l.Out)
		for p := range out.Points() {
			copy(out.V[p*l.Out:], l.Weights[w.C*l.Out:])
		}
		l.multiply()
		if i < len(n)-1 {
			for j, v := range out.V {
				bits := math.Float32bits(v) // no branch: the sign cannot be predicted
				out.V[j] = math.Float32frombits(bits &^ uint32(int32(bits)>>31))
			}
		}
		in = out
	}
	return in
}

// multiply adds each window's products to the output. On bare paper or felt a window is the same as the last, and so is its output.
func (l *Layer) multiply() {
	w, out, from := &l.Windows, l.Output.V, 0
	for p := 1; p <= w.Points(); p++ {
		repeats := p < w.Points() && slices.Equal(w.V[(p-1)*w.C:p*w.C], w.V[p*w.C:(p+1)*w.C])
		if from < p && (repeats || p == w.Points()) {
			MulAdd(out[from*l.Out:], w.V[from*w.C:], l.Weights, p-from, w.C, l.Out, w.C, 1)
		}
		if repeats {
			copy(out[p*l.Out:], out[(p-1)*l.Out:p*l.Out])
			from = p + 1
		}
	}
}

// gather lays each window out as a row, so that the convolution is one product of matrices.
func (l *Layer) gather(in *Grid) {
	if l.Pool {
		l.Windows.Reset(1, 1, 1, l.In)
		for point := range slices.Chunk(in.V, l.In) {
			for c, v := range point {
				if v > l.Windows.V[c] {
					l.Windows.V[c] = v
				}
			}
		}
		return
	}
	steps := func(length int) int { return (length+2*l.Pad-l.Size)/l.Stride + 1 }
	l.Windows.Reset(in.N, steps(in.H), steps(in.W), l.Span())
	l.Pair(in, &l.Windows, func(input, window []float32) { copy(window, input) })
}

// Pair visits each row of each window, with the part of the input that it covers.
func (l *Layer) Pair(in, windows *Grid, visit func(input, window []float32)) {
	at := 0
	for n := range in.N {
		for y := range windows.H {
			for x := range windows.W {
				left, top := x*l.Stride-l.Pad, y*l.Stride-l.Pad
				from, to := max(left, 0), min(left+l.Size, in.W)
				for row := top; row < top+l.Size; row++ {
					if start := (n*in.H + row) * in.W; row >= 0 && row < in.H {
						visit(in.V[(start+from)*l.In:(start+to)*l.In], windows.V[at+(from-left)*l.In:])
					}
					at += l.Size * l.In
				}
			}
		}
	}
}

// A stored weight is a little-endian int16, in these parts of one.
const parts = 2048

// Load gives the net the weights that Save wrote.
func (n Net) Load(data string) Net {
	for _, l := range n {
		l.Weights = make([]float32, (l.Span()+1)*l.Out)
		for i := range l.Weights {
			l.Weights[i] = float32(int16(data[0])|int16(data[1])<<8) / parts
			data = data[2:]
		}
	}
	return n
}

// Save returns the weights, layer by layer.
func (n Net) Save() (data []byte) {
	for _, l := range n {
		for _, w := range l.Weights {
			data = binary.LittleEndian.AppendUint16(data, uint16(int16(math.Round(float64(w*parts)))))
		}
	}
	return data
}
