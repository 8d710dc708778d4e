package board

import "slices"

// Place is where a move starts or ends: the columns in order, then the cells, then Home.
type Place uint8

// Home is the foundation of the moving card's suit.
const Home Place = MaxColumns + MostCells

const placeLetters = "1234567890xyz" + "abcdefgi" + "h"

// ColumnPlace returns the place of column i, from 0.
func ColumnPlace(i int) Place { return Place(i) }

// CellPlace returns the place of cell i, from 0.
func CellPlace(i int) Place { return Place(MaxColumns + i) }

// IsColumn reports whether the place is a column.
func (p Place) IsColumn() bool { return p < MaxColumns }

// IsCell reports whether the place is a free cell.
func (p Place) IsCell() bool { return p >= MaxColumns && p < Home }

// Index says which column or which cell the place is, from 0.
func (p Place) Index() int { return int(p % MaxColumns) }

// String returns the place in notation: one of 1234567890xyz for a column, one
// of abcdefgi for a cell, or h.
func (p Place) String() string {
	if p > Home {
		return "?"
	}
	return placeLetters[p : p+1]
}

// Move is one move as notation writes it.
type Move struct {
	From, To Place
	// Count is the number after "v". When it is 0, a move onto a card takes as
	// many cards as make it fit, and any other move takes one.
	Count uint8
	// Card is the one that a move from Home takes back, and follows the "v". Other moves have NoCard.
	Card Card
}

// String returns the move in notation, such as 4a, 2h, 26v4 or h4v3S.
func (m Move) String() string { return string(AppendMoves(nil, []Move{m})) }

// FormatMoves writes moves in notation, with a space between them.
func FormatMoves(moves []Move) string { return string(AppendMoves(nil, moves)) }

// AppendMoves appends what FormatMoves would return to text.
func AppendMoves(text []byte, moves []Move) []byte {
	if len(moves) == 0 {
		return text
	}
	// A survey spends its spare time here, so there is one check of room, not one a move.
	const letters = placeLetters + "??????????" // 32, so that a mask stands in for a bounds check
	end := len(text)
	text = slices.Grow(text, 6*len(moves))[:end+6*len(moves)]
	for _, m := range moves {
		word := (*[6]byte)(text[end : end+6 : end+6])
		word[0], word[1], word[2] = letters[m.From&31], letters[m.To&31], ' '
		end += 3
		switch {
		case m.Count|uint8(m.Card) == 0:
		case m.Card == NoCard:
			word[2], word[3], word[4] = 'v', "0123456789abcdef"[m.Count&15], ' '
			end += 2
		default:
			end += copy(word[2:], "v"+m.Card.String()+" ") - 1
		}
	}
	return text[:end-1]
}
