package list

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/freecell/freecell/board/plaintext"
)

const (
	maxLine   = 16 << 20 // and the longest record
	pieceSize = 64 << 10 // a longer line of nothing but deals is read in pieces
)

// lines reads a file of deals line by line. Where a line starts a record of a
// table, encoding/csv reads on from it, as a quoted field can span lines.
type lines struct {
	text   string // the current line
	number int
	piece  bool // text is a piece of a very long line
	err    error

	scanner  *bufio.Scanner
	searched int  // bytes that are known to hold no end of line
	cut      bool // the last token did not end its line
	table    *csv.Reader
	unread   strings.Reader // of the line that table is reading
	taken    int            // bytes of the current record
}

func newLines(r io.Reader) *lines {
	l := &lines{scanner: bufio.NewScanner(plaintext.NewReader(r))}
	l.scanner.Buffer(nil, maxLine)
	l.scanner.Split(l.split)
	l.table = csv.NewReader(l)
	l.table.FieldsPerRecord, l.table.ReuseRecord = -1, true
	return l
}

func (l *lines) next() bool {
	continues := l.cut
	if !continues {
		l.number++
	}
	ok := l.scanner.Scan()
	l.text, l.piece, l.err = l.scanner.Text(), continues || l.cut, l.scanner.Err()
	if errors.Is(l.err, bufio.ErrTooLong) {
		l.err = fmt.Errorf("line %d is over 16 MiB long; list deal numbers or ranges, one a line", l.number)
	}
	return ok && l.err == nil
}

// split ends a line at LF, CRLF or CR.
func (l *lines) split(data []byte, atEOF bool) (int, []byte, error) {
	end := len(data)
	if i := bytes.IndexAny(data[l.searched:], "\r\n\x00"); i >= 0 {
		end = l.searched + i
	}
	rest, grewLong := data[end:], l.searched < pieceSize && end >= pieceSize
	l.searched, l.cut = end, false
	switch {
	case bytes.HasPrefix(rest, []byte{0}):
		return 0, nil, fmt.Errorf("line %d: this is not text; save the list as CSV or plain text in UTF-8", l.number)
	case len(rest) == 0 && grewLong && pieceEnd(data) > 0:
		end = pieceEnd(data)
		l.searched, l.cut = 0, true
		return end + 1, data[:end], nil
	case len(data) == 0, !atEOF && (len(rest) == 0 || string(rest) == "\r"):
		return 0, nil, nil
	}
	l.searched = 0
	if bytes.HasPrefix(rest, []byte("\r\n")) {
		return end + 2, data[:end], nil
	}
	return min(end+1, len(data)), data[:end], nil
}

// pieceEnd finds a separator that surely lies between two deals of a plain list, or returns 0.
func pieceEnd(text []byte) int {
	const digits = "0123456789"
	if len(bytes.Trim(text, digits+" \t,;-.")) > 0 {
		return 0
	}
	for i := len(text) - 3; i > 4; i-- {
		before := i - len(bytes.TrimRight(text[:i], digits))
		after := bytes.TrimPrefix(text[i+1:], []byte(" "))[0]
		marksThousands := text[i] == ',' && before <= 3 && text[i+1] != ' '
		if bytes.ContainsAny(text[i:i+1], " \t,;") && before > 0 && after >= '0' && after <= '9' && !marksThousands {
			return i
		}
	}
	return 0
}

// record returns the fields of the record that starts on the current line.
func (l *lines) record(separator rune) ([]string, error) {
	first, number := l.text, l.number
	l.unread.Reset(first + "\n")
	l.taken, l.table.Comma, l.table.TrimLeadingSpace = 0, separator, separator != '\t'
	fields, err := l.table.Read()
	if err != nil && l.number == number { // a stray quote, as in ="617" or 5" tall
		lenient := csv.NewReader(strings.NewReader(first))
		lenient.LazyQuotes, lenient.Comma = true, separator
		fields, err = lenient.Read()
	}
	if err != nil {
		return nil, fmt.Errorf(`a quote in %q is not closed at the end of a field; close it, and write "" for a quote inside`, plaintext.Clip(first))
	}
	for i := range fields {
		fields[i] = strings.TrimSpace(fields[i])
	}
	return fields, nil
}

// Read feeds the table one line at a time, so that it takes no more than its record.
func (l *lines) Read(p []byte) (int, error) {
	if l.unread.Len() == 0 {
		if l.taken > maxLine || !l.next() {
			return 0, io.EOF
		}
		l.unread.Reset(l.text + "\n")
	}
	n, err := l.unread.Read(p)
	l.taken += n
	return n, err
}
