// Package weights reads, writes and learns the tables of a heuristic.
package weights

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
)

const (
	magic   = "freecell-weights"
	version = 1
	perLine = 16
)

// Model names the tables of one kind of heuristic. Its weights are one slice,
// the tables end to end.
type Model struct {
	Name   string
	Tables []Table
}

// Table is a run of weights that one feature indexes.
type Table struct {
	Name string
	Size int
}

// Size counts the model's weights.
func (m *Model) Size() int {
	size := 0
	for _, t := range m.Tables {
		size += t.Size
	}
	return size
}

// Write writes a weights file. Each line of the note becomes a comment.
func (m *Model) Write(w io.Writer, note string, values []int16) error {
	text := fmt.Appendf(nil, "%s %d\nmodel %s\n", magic, version, m.Name)
	for line := range strings.Lines(note) {
		text = fmt.Appendf(text, "# %s\n", strings.TrimSpace(line))
	}
	for _, t := range m.Tables {
		text = fmt.Appendf(text, "table %s\n", t.Name)
		for row := range slices.Chunk(values[:t.Size], perLine) {
			for _, v := range row {
				text = append(strconv.AppendInt(text, int64(v), 10), ' ')
			}
			text[len(text)-1] = '\n'
		}
		values = values[t.Size:]
	}
	_, err := w.Write(text)
	return err
}

// Parse reads a weights file for one of the models. A table that the file
// leaves out is all zeros.
func Parse(text string, models ...*Model) (*Model, []int16, error) {
	in := words{text: text, line: 1}
	if in.next() != magic {
		return nil, nil, fmt.Errorf("this is not a weights file: it must be text that starts with %q", magic+" 1")
	}
	if v := in.next(); v != strconv.Itoa(version) {
		return nil, nil, in.errorf("format version %q is not known; this release reads version %d, so upgrade freecell", v, version)
	}
	var names []string
	keyword, name := in.next(), in.next()
	for _, m := range models {
		if keyword == "model" && name == m.Name {
			values, err := m.parseTables(&in)
			return m, values, err
		}
		names = append(names, m.Name)
	}
	return nil, nil, in.errorf("found %q; write \"model\" and one of %s", keyword+" "+name, strings.Join(names, ", "))
}

func (m *Model) parseTables(in *words) ([]int16, error) {
	values := make([]int16, m.Size())
	seen := make([]bool, len(m.Tables))
	for word := in.next(); word != ""; word = in.next() {
		if word != "table" {
			return nil, in.errorf("found %q where \"table\" should be; check the size of the table before it", word)
		}
		name, start := in.next(), 0
		i := slices.IndexFunc(m.Tables, func(t Table) bool { return t.Name == name })
		if i < 0 {
			return nil, in.errorf("model %s has no table %q; its tables and their sizes are %v", m.Name, name, m.Tables)
		}
		if seen[i] {
			return nil, in.errorf("table %s is there twice; remove one", name)
		}
		seen[i] = true
		for _, t := range m.Tables[:i] {
			start += t.Size
		}
		for j := range m.Tables[i].Size {
			word := in.next()
			v, err := strconv.Atoi(word)
			if err != nil || v < math.MinInt16 || v > math.MaxInt16 {
				return nil, in.errorf("table %s needs %d whole numbers from %d to %d, but number %d is %q",
					name, m.Tables[i].Size, math.MinInt16, math.MaxInt16, j+1, word)
			}
			values[start+j] = int16(v)
		}
	}
	if !slices.Contains(seen, true) {
		return nil, in.errorf("there is no table; model %s has these tables and sizes: %v", m.Name, m.Tables)
	}
	return values, nil
}

// words splits text at white space and skips comments, without allocating:
// the shipped weights are parsed at every start.
type words struct {
	text string
	line int
}

func (w *words) next() string {
	text, start := w.text, 0
	for comment := false; start < len(text); start++ {
		if c := text[start]; c == '\n' {
			w.line, comment = w.line+1, false
		} else if comment = comment || c == '#'; c > ' ' && !comment {
			break
		}
	}
	end := start
	for end < len(text) && text[end] > ' ' && text[end] != '#' {
		end++
	}
	w.text = text[end:]
	return text[start:end]
}

func (w *words) errorf(format string, args ...any) error {
	return fmt.Errorf("line %d: %s", w.line, fmt.Sprintf(format, args...))
}
