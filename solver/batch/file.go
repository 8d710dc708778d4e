package batch

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"os"
	"slices"
	"strings"

	"github.com/freecell/freecell/board"
)

// file is what a scan of a result file found.
type file struct {
	*os.File
	header    *header // nil if the writer died before it had written one
	blocks    []block
	end       int64  // where the torn tail starts, if there is one
	damaged   int    // blocks before the tail that failed their checksum
	best      uint64 // deals whose best result a sweep found here
	solutions uint64 // that the blocks count
}

// block is the place of some rows, which are in rising order, and of their record.
type block struct {
	first                  board.DealID
	offset, rowBytes, size int64
}

// openFile opens a file that can be read twice.
func openFile(path string, flag int) (*file, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a regular file; give the name of a result file", path)
	}
	opened, err := os.OpenFile(path, flag, 0o666)
	if err != nil {
		return nil, fmt.Errorf("%w; check the name, and that its folder exists and you may use it", err)
	}
	return &file{File: opened}, nil
}

// scanFor scans the file, and checks that it belongs to a survey.
func (f *file) scanFor(ctx context.Context, survey *header) error {
	if err := f.scan(ctx); err != nil || f.header == nil {
		return err
	}
	run := *survey
	run.AbsentHome = run.AbsentHome && f.header.Version >= 3 // an older reader had no such choice
	made, asked, differ := firstDifference(f.header.identity(), run.identity())
	if differ {
		return fmt.Errorf("%s was made with %s, and this run has %s; repeat the first run's options and input, or use another file", f.Name(), made, asked)
	}
	return nil
}

// scan reads the whole file.
func (f *file) scan(ctx context.Context) error {
	start := make([]byte, len(headerStart))
	n, err := f.ReadAt(start, 0)
	if err != nil && err != io.EOF {
		return err
	}
	if !strings.HasPrefix(headerStart, string(start[:n])) {
		return fmt.Errorf("%s is not a result file, and was left as it is; name a file that 'batch --out' made or is to make", f.Name())
	}
	lines := wholeLines(f, 0, math.MaxInt64, 64<<10)
	if !lines.Scan() {
		// A header that was cut off, unless an editor has changed the line endings.
		text, err := io.ReadAll(io.NewSectionReader(f, 0, math.MaxInt32))
		if bytes.ContainsRune(text, '\r') {
			return f.readHeader(text)
		}
		return err
	}
	if err := f.readHeader(lines.Bytes()); err != nil {
		return err
	}
	return f.scanBlocks(ctx, lines)
}

func (f *file) readHeader(line []byte) error {
	f.header, f.end = new(header), int64(len(line))
	if readSealed(withLF(line), 0, f.header) && f.header.Shard.Validate() == nil && f.header.Version <= newestVersion {
		f.header.whole = *cmp.Or(f.header.List, new(longDealsOf(f.header.Deals)))
		return nil
	}
	var stated struct{ Version int }
	if json.Unmarshal(line, &stated) == nil && stated.Version > newestVersion {
		return fmt.Errorf("%s has format version %d, and this build reads up to version %d; use a newer build", f.Name(), stated.Version, newestVersion)
	}
	return fmt.Errorf("the first line of %s was damaged or edited; use an exact copy of the file, with its line endings, or start a new one", f.Name())
}

func (f *file) scanBlocks(ctx context.Context, lines *bufio.Scanner) error {
	b, sum := block{offset: f.end}, uint32(0)
	for lines.Scan() {
		line := lines.Bytes()
		if bytes.HasPrefix(line, []byte(headerStart)) {
			return fmt.Errorf("%s is several result files in one; split it before each header line, and merge the parts", f.Name())
		}
		if !bytes.HasPrefix(line, []byte(recordStart)) {
			b.rowBytes, sum = b.rowBytes+int64(len(line)), checksum(sum, withLF(line))
			continue
		}
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		b.size = b.rowBytes + int64(len(line))
		var r record
		if !readSealed(withLF(line), sum, &r) {
			f.damaged++ // its deals count as not done
		} else if done := r.done(); done.Len() > 0 {
			b.first, _ = done.Range(0)
			f.blocks, f.solutions = append(f.blocks, b), f.solutions+r.Solved
		}
		f.end += b.size
		b, sum = block{offset: f.end}, 0
	}
	return lines.Err()
}

// readRecord reads a block's record again. All of them together can take more memory than a reader has.
func (f *file) readRecord(b *block) (r record, err error) {
	line := make([]byte, b.size-b.rowBytes)
	if _, err = f.ReadAt(line, b.offset+b.rowBytes); err != nil || json.Unmarshal(line, &r) != nil {
		return record{}, fmt.Errorf("%s has changed while it was read; run the same command again", f.Name())
	}
	return r, nil
}

// withLF undoes what git and file transfers do to a line on Windows.
func withLF(line []byte) []byte {
	if text, changed := bytes.CutSuffix(line, []byte("\r\n")); changed {
		return slices.Concat(text, []byte{'\n'})
	}
	return line
}

// wholeLines yields lines with their newline, and drops a last one without.
func wholeLines(r io.ReaderAt, offset, size, buffer int64) *bufio.Scanner {
	lines := bufio.NewScanner(io.NewSectionReader(r, offset, size))
	lines.Buffer(make([]byte, min(size, buffer)), math.MaxInt32)
	lines.Split(func(data []byte, _ bool) (int, []byte, error) {
		if n := bytes.IndexByte(data, '\n') + 1; n > 0 {
			return n, data[:n], nil
		}
		return 0, nil, nil
	})
	return lines
}
