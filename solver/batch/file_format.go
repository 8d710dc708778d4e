package batch

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"math"

	"github.com/freecell/freecell/solver"
	"github.com/freecell/freecell/solver/batch/list"
)

// A result file is JSON lines, and only ever grows:
//
//	header, row... record, row... record, ...
//
// Rows count only once their record follows with the right checksum, so a
// write that was cut off leaves a tail that readers ignore, and the next writer
// removes. A board's number, from 1, stands where a deal's would.
// Versions 1 and 2 have the same layout; file_old.go says what in them is not trusted.
const (
	formatName    = "freecell-results"
	newestVersion = 3
	headerStart   = `{"format":"` + formatName + `"`
	recordStart   = `{"decided":`
	checksumField = `,"crc":"`
	checksumEnd   = `01234567"}` + "\n"
)

// record closes a block of rows, and says which deals the block finished.
type record struct {
	Decided   Deals      `json:"decided"`             // solved or unsolvable; one without a row is solved
	Undecided []*stopped `json:"undecided,omitempty"` // unknown
	CutShort  []*stopped `json:"cut_short,omitempty"` // solved, but a limit ended their search; version 1 lists none
	Bad       Deals      `json:"bad,omitzero"`        // boards
	Solved    uint64     `json:"solved"`
	Moves     uint64     `json:"moves"`             // the solutions' lengths, added up
	Optimal   uint64     `json:"optimal,omitempty"` // solutions proved shortest
	Version   int        `json:"version,omitempty"` // of its writer, if that is newer than the header's
}

// stopped is the set of deals that one limit stopped.
type stopped struct {
	Deals  Deals         `json:"deals"`
	Reason solver.Reason `json:"reason"`
	Limit  int64         `json:"limit"` // in nodes, bytes or nanoseconds
}

func addStopped(groups []*stopped, r *Row, l limits) []*stopped {
	for _, group := range groups {
		if group.Reason == r.Reason {
			group.Deals.Add(numberOf(r), 1)
			return groups
		}
	}
	return addStopped(append(groups, &stopped{Reason: r.Reason, Limit: l.reached(r.Reason)}), r, l)
}

// done returns the set of the block's deals.
func (r *record) done() Deals {
	sets := []Deals{r.Decided, r.Bad}
	for _, group := range r.Undecided {
		sets = append(sets, group.Deals)
	}
	return list.Union(sets...)
}

// limits are those of a run. Zero is no limit, or the default memory.
type limits struct {
	MaxNodes  int64 `json:"max_nodes,omitempty"`
	MaxMemory int64 `json:"max_memory,omitempty"`
	Timeout   int64 `json:"timeout_ns,omitempty"`
}

// of returns the value of the limit that a reason names.
func (l limits) of(reason solver.Reason) int64 {
	switch reason {
	case solver.NodeLimit:
		return cmp.Or(l.MaxNodes, math.MaxInt64)
	case solver.TimeLimit:
		return cmp.Or(l.Timeout, math.MaxInt64)
	case solver.MemoryLimit:
		return cmp.Or(l.MaxMemory, solver.DefaultMaxMemory())
	}
	return math.MaxInt64
}

// reached returns the limit that a stopped search has met. That is 0, so that any
// later run tries again, if it was not given the memory that it asked for.
func (l limits) reached(reason solver.Reason) int64 {
	if _, heldBy := solver.UsableMemory(l.MaxMemory); reason == solver.MemoryLimit && heldBy != "" {
		return 0
	}
	return l.of(reason)
}

func checksum(sum uint32, text []byte) uint32 {
	return crc32.Update(sum, crc32.MakeTable(crc32.Castagnoli), text)
}

// appendSealed appends a header or a record, with a checksum of all the text
// up to the comma before that field.
func appendSealed(text []byte, value any) []byte {
	object, _ := json.Marshal(value) // its names and numbers have been checked
	text = append(text, object[:len(object)-1]...)
	return appendChecksum(text, checksum(0, text))
}

func appendChecksum(text []byte, sum uint32) []byte {
	return fmt.Appendf(text, "%s%08x\"}\n", checksumField, sum)
}

// readSealed reverses appendSealed, given the checksum of the text before the
// line. It is false if anything was damaged.
func readSealed(line []byte, sum uint32, value any) bool {
	body := line[:max(0, len(line)-len(checksumField)-len(checksumEnd))]
	return bytes.Equal(line[len(body):], appendChecksum(nil, checksum(sum, body))) && json.Unmarshal(line, value) == nil
}
