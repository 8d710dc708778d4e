package list

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/board/plaintext"
)

// The limits of a file of deals, beside maxLine.
const (
	maxRanges    = 100_000_000
	maxIdleLines = 2_000_000 // in a row, without a deal; a spreadsheet can end in a million empty rows
)

const pageRanges = 1 << 13

// Read reads a file of deals, that are to be numbered as in an app: numbers and ranges as Parse
// takes them, a table with a column of deals, or JSON lines with a "deal" field. It counts the
// bytes that the list takes. Once they do not fit, it only counts, and the list is empty.
func Read(ctx context.Context, r io.Reader, app board.App, fits func(bytes int64) bool) (deals Deals, bytes int64, err error) {
	text := plaintext.Heeding(ctx, r)
	defer func() { _ = text.Close() }()
	f := dealFile{lines: newLines(text), app: app}
	var pages []Deals // one growing list would leave several times its size in garbage
	var setAside int64
	lastDeal := 0
	for f.lines.next() {
		number, before := f.lines.number, f.deals.Len()
		if err := f.read(); err != nil {
			return Deals{}, 0, cmp.Or(f.lines.err, fmt.Errorf("line %d: %w", number, err))
		}
		if f.deals.Len() > before {
			lastDeal = number
		}
		bytes = setAside + f.deals.Bytes()
		switch {
		case number-lastDeal > maxIdleLines:
			return Deals{}, 0, errors.New("two million lines in a row have no deal; list deal numbers or ranges, one a line")
		case len(pages)*pageRanges > maxRanges:
			return Deals{}, 0, errors.New("the list has over 100 million separate deals or ranges; split it into several runs")
		case f.deals.Ranges() > pageRanges:
			page := f.deals.takeAllButLast()
			setAside += page.Bytes()
			if !fits(bytes) {
				page = Deals{}
			}
			pages = append(pages, page)
		}
	}
	if err := cmp.Or(f.lines.err, f.question()); err != nil || !fits(bytes) {
		return Deals{}, bytes, err
	}
	return Join(append(pages, f.deals)...), bytes, nil
}

// takeAllButLast leaves only the span that the next deal may lengthen.
func (d *Deals) takeAllButLast() Deals {
	n := len(d.words) - 1
	taken, last := Join(Deals{words: d.words[:n], wide: d.wide}), d.spanOf(d.words[n])
	d.Reset()
	d.add(last)
	return taken
}

// dealFile is some titles, and then JSON lines, a table under its header, or a list.
type dealFile struct {
	lines *lines
	app   board.App
	deals Deals
	title string // the last one, or the header
	doubt error  // about a title with a number, unless a header follows it

	header    []column // of a table with several columns
	separator rune
	column    int    // of the deals
	rival     column // has other numbers, which may be the deals instead

	rows    int // records that gave deals
	counted int // of those, the ones that start with their own number, as an index does
	width   int // of a list's first row
	tabular int // rows of a list that are as wide, and have separators or fit the title
}

// read takes the record that starts on the current line.
func (f *dealFile) read() error {
	text := strings.TrimSpace(f.lines.text)
	switch deal, plain := plainDeal(text); {
	case plain && f.header == nil:
		f.rows++
		f.deals.Add(board.PlainDeal(deal), 1)
		return nil
	case f.lines.piece:
		f.rows++
		return f.deals.addText(withoutRemark(text))
	case strings.Trim(text, separators+"\"-=:` \x1a") == "", text == f.title, isComment(text), isTotal(text):
		return nil
	case text[0] == '{':
		var row struct {
			Deal            json.Number
			Dealer, Verdict string
		}
		if json.Unmarshal([]byte(text), &row) != nil || row.Deal == "" {
			return fmt.Errorf(`%q is not a JSON object with a "deal" number; give one such object a line`, plaintext.Clip(text))
		}
		f.rows++
		return f.addResult(row.Deal.String(), row.Dealer, row.Verdict)
	case f.rows > 0 && f.header == nil:
		return f.readList(text)
	}
	separator := cmp.Or(f.separator, separatorOf(f.lines.text))
	fields, err := f.lines.record(separator)
	switch isHeading := f.rows == 0 && !slices.ContainsFunc(fields, looksLikeDeal); {
	case err != nil:
		return err
	case isHeading && slices.ContainsFunc(fields, namesDeals):
		f.title, f.doubt, f.header, f.separator = text, nil, nil, 0
		if len(fields) > 1 {
			f.header, f.separator = columnsOf(fields), separator
		}
	case f.header != nil:
		return f.readRow(text, fields)
	case !isHeading, namesDeals(f.title): // under a header, a word is a mistake
		return f.readList(text)
	case holdsNumber(text):
		f.doubt = fmt.Errorf(`line %d: %q may be a title or a deal; put "# " before a title, or write just the deal's number`, f.lines.number, plaintext.Clip(text))
	default:
		f.title = text
	}
	return nil
}

func (f *dealFile) readRow(text string, fields []string) error {
	if len(fields) > len(f.header) && strings.Join(fields[len(f.header):], "") != "" {
		return fmt.Errorf("%q has more fields than the header; put quotes round a field that holds %q", plaintext.Clip(text), f.separator)
	}
	fields = append(fields, make([]string, max(0, len(f.header)-len(fields)))...)
	if f.rows == 0 {
		f.column = dealColumn(f.header, fields)
	}
	deal := fields[f.column]
	if deal == "" {
		return fmt.Errorf("%q has nothing in column %q; fill it in or delete the line", plaintext.Clip(text), f.header[f.column].name)
	}
	f.count(deal)
	for i, column := range f.header {
		if column.claim > f.rival.claim && fields[i] != deal && looksLikeDeal(fields[i]) {
			f.rival = column
		}
	}
	field := func(name string) string {
		if i := slices.IndexFunc(f.header, func(c column) bool { return c.name == name }); i >= 0 {
			return fields[i]
		}
		return ""
	}
	return f.addResult(deal, field("dealer"), field("verdict"))
}

// addResult keeps the cards of a row that this program wrote, which names any dealer but Microsoft's shuffle.
func (f *dealFile) addResult(deal, dealer, verdict string) error {
	var named board.App
	switch _, plain := plainDeal(deal); {
	case dealer != "" && named.UnmarshalText([]byte(dealer)) == nil:
		return f.deals.addItems(dealer + ":" + deal)
	case plain && f.app == board.PySolFC && slices.Contains([]string{"solved", "unsolvable", "unknown"}, verdict):
		deal = "ms" + deal
	}
	return f.deals.addField(deal)
}

func (f *dealFile) readList(text string) error {
	text = strings.Trim(withoutRemark(text), separators+" ")
	items := strings.FieldsFunc(tidyRanges(withoutLabel(text)), isSeparator)
	if len(items) < 2 || text[0] == '"' && strings.IndexByte(text[1:], '"') == len(text)-2 { // one cell
		f.rows++
		return f.deals.addField(text)
	}
	f.count(items[0])
	f.width = cmp.Or(f.width, len(items))
	titles := strings.FieldsFunc(f.title, isSeparator)
	parted := strings.ContainsAny(text, separators)
	switch {
	case parted && len(titles) == len(items) && strings.ContainsAny(f.title, separators):
		return fmt.Errorf(`none of the columns %q is called "deal"; rename the one that holds the deals`, plaintext.Clip(f.title))
	case len(items) == f.width && (parted || f.counted == f.rows || len(titles) == len(items) && slices.ContainsFunc(titles, namesDeals)):
		f.tabular++
	}
	if !parted {
		return f.deals.addField(text)
	}
	if err := f.deals.addText(strings.ReplaceAll(text, `"`, " ")); err != nil {
		return fmt.Errorf(`%w; if this is a table, add a header that calls one column "deal"`, err)
	}
	return nil
}

func (f *dealFile) count(first string) {
	f.rows++
	if n, _ := plainDeal(first); n == uint64(f.rows) {
		f.counted++
	}
}

// question is the error for a whole file that is empty, or can be meant in two ways.
func (f *dealFile) question() error {
	switch {
	case f.doubt != nil:
		return f.doubt
	case f.rows == 0:
		return errors.New("no deals found; list deal numbers or ranges, one a line")
	case f.rival.claim > 0 && (f.counted == f.rows || f.rival.claim >= f.header[f.column].claim):
		return fmt.Errorf(`the deals may be in column %q or in column %q; call the right one "deal", and rename the other`, f.header[f.column].name, f.rival.name)
	case f.rows > 1 && f.tabular == f.rows:
		return errors.New(`every line has several numbers, as in a table; save it as CSV with a column called "deal", or put each deal on a line of its own`)
	}
	return nil
}
