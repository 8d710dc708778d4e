package list

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cespare/xxhash/v2"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/board/input"
	"github.com/freecell/freecell/board/plaintext"
)

// The files of a folder.
const (
	maxBoardFile = 64 << 20
	maxTextFile  = 64 << 10 // whose fingerprint is that of its text
)

// Boards is a file, a folder or a stream of boards, in any form that [board.Reader.Split]
// reads. They are read as they are needed, so their number costs no memory.
// Use it for one run at a time, under one set of rules.
type Boards struct {
	// Reader says how to read them. Its Rules are those of the run: a board that
	// states another, which the user has not Chosen, is bad.
	board.Reader

	name   string    // for messages
	files  []string  // that each hold one board; nil for a file of many
	file   *os.File  // to read from, unless there is a stream, and to close
	stream io.Reader // can be read once
	spool  *os.File  // a copy of the stream

	count uint64
	marks []uint64 // a running hash, after each group of boards and at the end
}

// groupSize is how many boards a later pass holds back until it knows them to be unchanged.
const groupSize = 64

// ErrChanged is the error of a pass that finds other boards than Count did.
var ErrChanged = errors.New("the boards have changed during the run; put them back, and run the same command again")

func addTo(hash *xxhash.Digest, e entry) {
	for _, text := range []string{e.name, "\x00", strings.TrimSpace(e.text.Content), "\x00"} {
		_, _ = hash.WriteString(text) // it cannot fail
	}
}

// OpenBoards opens a file or a folder.
func OpenBoards(path string) (*Boards, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	info, err := file.Stat()
	if err != nil {
		return nil, cmp.Or(err, file.Close())
	}
	b := &Boards{name: path, file: file}
	head := make([]byte, input.HeadSize)
	switch n, _ := file.ReadAt(head, 0); {
	case info.IsDir():
		b.files, err = filesIn(path)
	case !info.Mode().IsRegular():
		b.stream = file
	case !input.IsText(head[:n]):
		b.files = []string{path}
	}
	if err != nil {
		return nil, cmp.Or(err, file.Close())
	}
	return b, nil
}

// StreamBoards reads boards as they arrive.
func StreamBoards(r io.Reader) *Boards { return &Boards{name: "the input", stream: r} }

// Close closes what OpenBoards opened, and deletes the copy of a stream.
func (b *Boards) Close() (err error) {
	if b.file != nil {
		err = b.file.Close()
	}
	if b.spool != nil {
		err = cmp.Or(err, b.spool.Close())
		_ = os.Remove(b.spool.Name()) // on most systems it is gone already
	}
	return err
}

func (b *Boards) reader(rules board.Rules) board.Reader {
	reader := b.Reader
	reader.Rules = rules
	return reader
}

// Count reads all the boards, once, and returns their numbers. It first copies a stream to a temporary file.
func (b *Boards) Count(ctx context.Context, rules board.Rules) (numbers Deals, err error) {
	if b.marks == nil {
		err = b.index(ctx, rules)
	}
	if err == nil {
		numbers.Add(board.PlainDeal(1), b.count)
	}
	return numbers, err
}

// Fingerprint tells apart boards that have been counted. Result files store it, so it must never change.
func (b *Boards) Fingerprint() string { return fmt.Sprintf("%016x", b.marks[len(b.marks)-1]) }

func (b *Boards) index(ctx context.Context, rules board.Rules) (err error) {
	if b.stream != nil {
		b.spool, err = os.CreateTemp("", "freecell-boards-")
		if err != nil {
			return fmt.Errorf("cannot keep a copy of %s: %w; give the boards as a file", b.name, err)
		}
		_ = os.Remove(b.spool.Name()) // so that no kill leaves it behind; Windows refuses
		b.stream = io.TeeReader(b.stream, b.spool)
	}
	var marks []uint64
	hash := xxhash.New()
	err = b.read(ctx, rules, func(e entry) bool {
		addTo(hash, e)
		if b.count = e.number; b.count%groupSize == 0 {
			marks = append(marks, hash.Sum64())
		}
		return true
	})
	if err == nil {
		b.marks, b.stream = append(marks, hash.Sum64()), nil
	}
	return err
}

// each passes each board to yield, until that is false. After Count it passes
// only the very boards that the fingerprint stands for.
func (b *Boards) each(ctx context.Context, rules board.Rules, yield func(entry) bool) error {
	if b.marks == nil {
		return b.read(ctx, rules, yield)
	}
	hash, held, result := xxhash.New(), make([]entry, 0, groupSize), ErrChanged
	err := b.read(ctx, rules, func(e entry) bool {
		addTo(hash, e)
		held = append(held, e)
		last := e.number == b.count
		if len(held) < groupSize && !last {
			return true
		}
		if hash.Sum64() != b.marks[(e.number-1)/groupSize] {
			return false
		}
		if slices.ContainsFunc(held, func(e entry) bool { return !yield(e) }) || last {
			result = nil
		}
		held = held[:0]
		return result != nil
	})
	return cmp.Or(err, result)
}

func (b *Boards) read(ctx context.Context, rules board.Rules, yield func(entry) bool) (err error) {
	var count uint64
	next := func(e entry) bool {
		count++
		e.number = count
		return ctx.Err() == nil && yield(e)
	}
	if b.files != nil {
		b.eachFile(next)
	} else {
		err = b.split(ctx, rules, next)
	}
	switch {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case err != nil:
		return fmt.Errorf("%s: %w", b.name, err)
	case count == 0:
		return fmt.Errorf("%s has no boards; give JSON lines as 'show' prints them, typed boards one after another, or a folder of board files", b.name)
	}
	return nil
}

func (b *Boards) split(ctx context.Context, rules board.Rules, yield func(entry) bool) error {
	var in io.Reader = io.NewSectionReader(cmp.Or(b.spool, b.file), 0, math.MaxInt64)
	if b.stream != nil {
		stream := plaintext.Heeding(ctx, b.stream)
		defer func() { _ = stream.Close() }()
		in = stream
	}
	for text, err := range b.reader(rules).Split(in) {
		if err != nil || !yield(entry{text: text}) {
			return err
		}
	}
	return nil
}

// filesIn lists a folder's files in the order of their names, but no hidden one.
func filesIn(folder string) ([]string, error) {
	files, err := os.ReadDir(folder)
	paths := []string{}
	for _, file := range files {
		path := filepath.Join(folder, file.Name())
		if info, err := os.Stat(path); !strings.HasPrefix(file.Name(), ".") && (err != nil || info.Mode().IsRegular()) {
			paths = append(paths, path)
		}
	}
	return paths, err
}

func (b *Boards) eachFile(yield func(entry) bool) {
	for _, path := range b.files {
		content, sum, err := readBoardFile(path)
		e := entry{text: board.Text{Line: 1}, name: filepath.Base(path), path: path, sum: sum, err: err}
		e.text.Content, err = plaintext.Read(bytes.NewReader(content), maxTextFile)
		if err != nil || !input.IsText(content[:min(len(content), input.HeadSize)]) {
			e.text.Content = fmt.Sprint(e.sum)
		}
		if !yield(e) {
			break
		}
	}
}

func readBoardFile(path string) (content []byte, sum uint64, err error) {
	if info, err := os.Stat(path); err == nil && info.Size() > maxBoardFile {
		return nil, xxhash.Sum64(nil), errors.New("the file is over 64 MiB, which is too long for one board; move it out of the folder")
	}
	content, err = os.ReadFile(path)
	return content, xxhash.Sum64(content), err
}
