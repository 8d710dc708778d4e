//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// This is choices.go in vectors and without its unpredictable branches; read that first.
//
// Throughout: DI scorer, SI node, R14 base for the room.

#define STATUS scorer_status(DI)
#define SUMS scorer_sums
#define MASK(i) (scorer_masks+8*i)(DI)
#define ORDER(table) (scorer_order+(table))
#define COLUMN(table) (scorer_order+order_column+8*(table))
#define MOVE(table) (scorer_order+order_move+4*(table))
#define PILE(field) (scorer_piles+(field))(DI)(BX*1)
#define ROOM(field) (scorer_rooms+(field))(R14)
#define HISTORY(field) (node_history+(field))(SI)
#define RUN(i) (const_stateRuns+8*i)(SI)

// The frame: each column's four pairs of statuses, the offset of its pile, the
// two cards that fit its top, the cards in cells, and each column's shape and its
// entry in order.top. Those two come in the order that VSHUFPS leaves.
#define PAIR(i, j) (8*i+2*j)(SP)
#define PILE_AT(i) (64+4*i)(SP)
#define CHILDREN 96(SP)
#define CELLS 112(SP)
#define SHAPE(place) (120+4*place)(SP)
#define TOP_ENTRY(place) (152+4*place)(SP)

#define QUAD(name, value) \
	DATA  name+0(SB)/8, $value; \
	GLOBL name(SB), RODATA|NOPTR, $8

QUAD(counting<>, 0x0706050403020100)
QUAD(wordOrder<>, 0x0703060205010400)
QUAD(byteBits<>, 0x8040201008040201)

// VECTOR fills both lanes with two words.
#define VECTOR(name, low, high) \
	DATA  name+0(SB)/8, $low;   \
	DATA  name+8(SB)/8, $high;  \
	DATA  name+16(SB)/8, $low;  \
	DATA  name+24(SB)/8, $high; \
	GLOBL name(SB), RODATA|NOPTR, $32

#define EVERY(name, word) VECTOR(name, word, word)

EVERY(one<>, 0x0000000100000001)
EVERY(fixedShape<>, (0x0000000100000001*const_fixedShape))
EVERY(lastKind<>, (0x0000000100000001*(const_runKinds-1)))
EVERY(pairs<>, (0x0000000100000001*const_pairs))
EVERY(sevenCards<>, 0x00ffffffffffffff)
EVERY(highPlace<>, 0x0c0c0c0c0c0c0c0c)
EVERY(lowPlace<>, 0x0303030303030303)
EVERY(pairWeights<>, 0x2001200120012001)
EVERY(lowBits<>, 0x0101010101010101)
EVERY(oneRank<>, 0x0404040404040404)
EVERY(twinBits<>, 0x3e3e3e3e3e3e3e3e)
EVERY(otherColour<>, 0x0302030203020302)
EVERY(lowThree<>, 0x0707070707070707)
EVERY(rankBits<>, 0x3c)
VECTOR(firstKinds<>, 0x0100808080800100, 0x0504808080800504)
VECTOR(lastKinds<>, 0x0908808080800908, 0x0d0c808080800d0c)
VECTOR(byteOrder<>, 0x0d0905010c080400, 0x0f0b07030e0a0602)

// Each column's packed.Move to a cell, without its card.
DATA toCell<>+0(SB)/8, $0x04c0048004400400
DATA toCell<>+8(SB)/8, $0x05c0058005400500
GLOBL toCell<>(SB), RODATA|NOPTR, $16

// FIND_PILE leaves the offset of column i's pile in BX, and adds its head to R10.
#define FIND_PILE(i) \
	ANDNQ  RUN(i), R8, BX; \
	ORQ    BX, R10;        \
	TZCNTQ BX, BX;         \
	BTQ    BX, R9;         \
	ADCL   BX, BX;         \
	SHLL   $5, BX;         \
	MOVL   BX, PILE_AT(i)

// FOUR_PILES loads the cards and the blockers of some columns.
#define FOUR_PILES(i, j, k, l, cards, blockers) \
	FIND_PILE(i);                            \
	VMOVDQU     PILE(pile_cards), X0;        \
	FIND_PILE(j);                            \
	VMOVDQU     PILE(pile_cards), X1;        \
	FIND_PILE(k);                            \
	VINSERTI128 $1, PILE(pile_cards), Y0, Y0; \
	FIND_PILE(l);                            \
	VINSERTI128 $1, PILE(pile_cards), Y1, Y1; \
	VPUNPCKLQDQ Y1, Y0, cards;               \
	VPUNPCKHQDQ Y1, Y0, blockers

// PARENTS and CHILDREN_OF are those of packed.Cards. They use CX, and the clubs in R15.
#define PARENTS(set) \
	RORXQ $1, set, CX;  \
	ORQ   CX, set;      \
	RORXQ $2, set, CX;  \
	ANDQ  R15, set;     \
	ANDQ  R15, CX;      \
	SHLQ  $2, set;      \
	ORQ   CX, set;      \
	SHLQ  $4, set;      \
	LEAQ  (set)(set*2), set

#define CHILDREN_OF(set) \
	RORXQ $1, set, CX; \
	ORQ   CX, set;     \
	RORXQ $6, set, CX; \
	ANDQ  R15, set;    \
	ANDQ  R15, CX;     \
	SHRQ  $2, set;     \
	ORQ   CX, set;     \
	LEAQ  (set)(set*2), set

// FIRST_BIT and PUSH_BIT shift a mask's bits into the bytes of Y0 (cards 0-31)
// and Y1 (32-63). Until they are put in order, byte k of word j is card 8k+j.
#define FIRST_BIT(i, low, high) \
	VPBROADCASTD (scorer_masks+8*i)(DI), low;    \
	VPBROADCASTD (scorer_masks+8*i+4)(DI), high; \
	VPSRLVD      Y4, low, low;                   \
	VPSRLVD      Y4, high, high;                 \
	VPAND        Y5, low, low;                   \
	VPAND        Y5, high, high

#define PUSH_BIT(i) \
	FIRST_BIT(i, Y2, Y3); \
	VPADDB Y0, Y0, Y0;    \
	VPADDB Y1, Y1, Y1;    \
	VPOR   Y2, Y0, Y0;    \
	VPOR   Y3, Y1, Y1

// STATUS_PAIRS looks up the eight cards of four columns in the statuses. Bits 2 and 5
// of a card choose among Y0 to Y3, and its other four give the place there. The first
// pair and the last get the run kind.
#define STATUS_PAIRS(cards, tops, kinds, out) \
	VPAND      sevenCards<>(SB), cards, cards; \
	VPSLLQ     $56, tops, Y4;     \
	VPOR       Y4, cards, cards;  \
	VPSRLW     $1, cards, Y8;     \
	VPAND      highPlace<>(SB), Y8, Y8; \
	VPAND      lowPlace<>(SB), cards, Y4; \
	VPOR       Y4, Y8, Y8;        \
	VPSHUFB    Y8, Y0, Y4;        \
	VPSHUFB    Y8, Y1, Y5;        \
	VPSHUFB    Y8, Y2, Y6;        \
	VPSHUFB    Y8, Y3, Y7;        \
	VPSLLW     $5, cards, Y8;     \
	VPBLENDVB  Y8, Y5, Y4, Y4;    \
	VPBLENDVB  Y8, Y7, Y6, Y6;    \
	VPSLLW     $2, cards, Y8;     \
	VPBLENDVB  Y8, Y6, Y4, Y4;    \
	VPMADDUBSW pairWeights<>(SB), Y4, Y4; \
	VPSHUFB    kinds, Y14, Y5;    \
	VPADDW     Y5, Y4, Y4;        \
	VMOVDQU    Y4, out

// SCORE_COLUMN completes column i's sum and adds it to R12. R13 is the base for the free cells.
#define SCORE_COLUMN(i, place) \
	MOVL    PILE_AT(i), BX;                     \
	MOVQ    (SUMS+8*i)(DI), AX;                 \
	ADDQ    PILE(pile_score), AX;               \
	MOVL    SHAPE(place), CX;                   \
	ADDQ    COLUMN(const_atRun)(R13)(CX*8), AX; \
	MOVL    TOP_ENTRY(place), CX;               \
	ADDQ    ORDER(order_top)(DI)(CX*8), AX;     \
	MOVWLZX PAIR(i, 0), CX;                     \
	ADDQ    ORDER(order_under12)(DI)(CX*8), AX; \
	MOVWLZX PAIR(i, 1), CX;                     \
	ADDQ    ORDER(order_under34)(DI)(CX*8), AX; \
	MOVWLZX PAIR(i, 2), CX;                     \
	ADDQ    ORDER(order_under56)(DI)(CX*8), AX; \
	MOVWLZX PAIR(i, 3), CX;                     \
	ADDQ    ORDER(order_ends)(DI)(CX*8), AX;    \
	MOVQ    AX, (SUMS+8*i)(DI);                 \
	ADDL    AX, R12;                            \
	MOVW    $(i<<6), AX;                        \
	SHRL    $6, BX;                             \
	MOVL    AX, scorer_leaving(DI)(BX*4)

// BEYOND leaves in Y0 and Y1 the ranks of each column that a stack cannot span.
#define BEYOND(span) \
	VPBROADCASTQ span, Y2;    \
	VPADDQ       Y2, Y12, Y0; \
	VPADDQ       Y2, Y13, Y1; \
	VPCMPEQD     Y2, Y2, Y2;  \
	VPSLLVQ      Y0, Y2, Y0;  \
	VPSLLVQ      Y1, Y2, Y1

// UNITE gathers the cards of Y0 and Y1 and those in cells, less the card that just moved.
#define UNITE(set) \
	VPOR         Y1, Y0, Y0;     \
	VEXTRACTI128 $1, Y0, X1;     \
	VPOR         X1, X0, X0;     \
	VPSHUFD      $0x4e, X0, X1;  \
	VPOR         X1, X0, X0;     \
	VMOVQ        X0, set;        \
	ORQ          CELLS, set;     \
	MOVWLZX      node_move(SI), CX; \
	BTRQ         CX, set

// The moves are listed with R11 next in the list, R10 the way from there to
// its noise, R12 and R13 the two bits of each card's source, X8 the best
// choice and X9 the second.

// PARENT_OF leaves in DX the parent of card BX.
#define PARENT_OF \
	LEAL 4(BX), DX;            \
	SHRL $1, DX;               \
	XORL $1, DX;               \
	MOVQ const_stateQ(SI), R8; \
	BTQ  BX, R8;               \
	ADCL DX, DX

// TAKE starts a choice in AX for card BX with parent DX, and leaves in R8 the base for its source.
#define TAKE \
	MOVBLZX STATUS(DX*1), DX;                   \
	MOVL    scorer_leaving(DI)(BX*4), AX;         \
	XORL    R8, R8;                             \
	BTQ     BX, R12;                            \
	ADCL    R8, R8;                             \
	BTQ     BX, R13;                            \
	ADCL    R8, R8;                             \
	CMPL    R8, $const_fromCell;                \
	CMOVLEQ ROOM(room_fromCell), AX;            \
	CMOVLCS MOVE(const_atSplit)(DI)(DX*4), AX;  \
	SHLL    $7, R8;                             \
	ADDQ    DI, R8;                             \
	ADDL    BX, AX

// ADD_AND_NEXT lists choice AX and drops the lowest bit of R15.
#define ADD_AND_NEXT \
	ADDL    (R11)(R10*1), AX; \
	MOVL    AX, (R11);        \
	ADDQ    $4, R11;          \
	VMOVD   AX, X0;           \
	VPMINUD X0, X8, X1;       \
	VPMAXUD X0, X8, X8;       \
	VPMAXUD X1, X9, X9;       \
	BLSRQ   R15, R15

// MERGE folds more best choices, X0, and second ones, X1, into X8 and X9.
#define MERGE \
	VPMINUD X0, X8, X2; \
	VPMAXUD X0, X8, X8; \
	VPMAXUD X1, X9, X9; \
	VPMAXUD X2, X9, X9

// func listChoicesAVX2(sc *scorer, n *node, list, noise *choices)
TEXT ·listChoicesAVX2(SB), NOSPLIT, $184-32
	MOVQ sc+0(FP), DI
	MOVQ n+8(FP), SI

	// The masks of the statuses, with each column's cards in Y10 and Y11.
	MOVQ  const_stateP(SI), R8
	MOVQ  const_stateQ(SI), R9
	MOVQ  const_stateR(SI), R11
	ANDNQ R11, R8, R12                // cells
	ANDQ  R8, R11                     // home
	NOTQ  R8
	MOVQ  R12, CELLS
	MOVQ  $0x1111111111111111, R15
	XORL  R10, R10

	MOVQ    const_stateExposed(SI), R13
	POPCNTQ R12, R14
	POPCNTQ R13, AX
	SHLL    $4, R14
	ADDL    AX, R14
	SHLL    $5, R14
	ADDQ    DI, R14
	PARENTS(R12)
	MOVQ    R12, MASK(3)
	CHILDREN_OF(R13)
	ANDQ    $-16, R13
	MOVQ    R13, MASK(2)
	LEAQ    15(R11), AX
	SHLQ    $12, AX
	SHRQ    $8, AX                    // no rank follows a king
	ANDNQ   AX, R11, AX               // next home
	RORXQ   $60, AX, CX
	RORXQ   $56, AX, DX
	ORQ     AX, CX
	ORQ     AX, DX
	MOVQ    CX, MASK(1)
	MOVQ    DX, MASK(0)

	FOUR_PILES(0, 1, 2, 3, Y10, Y14)
	FOUR_PILES(4, 5, 6, 7, Y11, Y15)
	PARENTS(R10)
	MOVQ  R10, MASK(4)

	// What follows from each pile and its top card, which leaves the run kinds in Y14.
	VPMOVZXBQ    const_stateTops(SI), Y12
	VPMOVZXBQ    (const_stateTops+4)(SI), Y13
	VSHUFPS      $0x88, Y13, Y12, Y0
	VPSRLD       $2, Y0, Y0                // the tops' ranks
	VSHUFPS      $0xdd, Y15, Y14, Y1
	VPSRLD       $24, Y1, Y1
	VPADDD       Y0, Y1, Y1
	VPADDD       Y1, Y1, Y1
	VPSRLVQ      Y12, Y14, Y14
	VPSRLVQ      Y13, Y15, Y15
	VSHUFPS      $0x88, Y15, Y14, Y14
	VPAND        one<>(SB), Y14, Y14
	VPOR         Y14, Y1, Y1
	VMOVDQU      Y1, TOP_ENTRY(0)
	VSHUFPS      $0xdd, Y11, Y10, Y1
	VPSRLD       $24, Y1, Y1
	VPSUBD       Y0, Y1, Y1
	VMOVDQU      Y1, SHAPE(0)
	VPSUBUSB     fixedShape<>(SB), Y1, Y1
	VPMINUD      lastKind<>(SB), Y1, Y1
	VPMULLW      pairs<>(SB), Y1, Y14

	// The statuses. The heads' mask is the last to be known, so it goes in last.
	VPMOVZXBD      counting<>(SB), Y4
	VMOVDQU        lowBits<>(SB), Y5
	VMOVDQU        byteOrder<>(SB), Y6
	FIRST_BIT(3, Y0, Y1)
	PUSH_BIT(2)
	PUSH_BIT(1)
	PUSH_BIT(0)
	FIRST_BIT(4, Y2, Y3)
	VPSLLW         $4, Y2, Y2
	VPSLLW         $4, Y3, Y3
	VPOR           Y2, Y0, Y0
	VPOR           Y3, Y1, Y1
	VPSHUFB        Y6, Y0, Y8
	VPSHUFB        Y6, Y1, Y9
	VPERM2I128     $0x11, Y9, Y9, Y3
	VINSERTI128    $1, X9, Y9, Y2
	VPERM2I128     $0x11, Y8, Y8, Y1
	VINSERTI128    $1, X8, Y8, Y0
	VPMOVZXBD      wordOrder<>(SB), Y7
	VPERMD         Y8, Y7, Y8
	VPERMD         Y9, Y7, Y9
	VMOVDQU        Y8, scorer_status(DI)
	VMOVDQU        Y9, (scorer_status+32)(DI)
	STATUS_PAIRS(Y10, Y12, firstKinds<>(SB), PAIR(0, 0))
	STATUS_PAIRS(Y11, Y13, lastKinds<>(SB), PAIR(4, 0))

	// What concerns the whole position.
	MOVBLZX      ROOM(room_free), R13
	MOVBLZX      HISTORY(history_last), DX
	MOVQ         ROOM(room_sum), AX
	POPCNTQ      R11, CX
	SHRL         $2, CX
	LEAL         (CX)(CX*4), CX
	ADDL         R13, CX
	ADDQ         COLUMN(const_atHome)(DI)(CX*8), AX
	MOVBLZX      HISTORY(history_crowd), CX
	ADDQ         COLUMN(const_atCrowd)(DI)(CX*8), AX
	MOVBLZX      HISTORY(history_stall), CX
	LEAL         (DX)(CX*4), CX
	ADDQ         COLUMN(const_atStall)(DI)(CX*8), AX
	VMOVQ        AX, X0
	VPBROADCASTQ X0, Y0
	VMOVDQU      Y0, SUMS(DI)
	VMOVDQU      Y0, (SUMS+32)(DI)
	MOVBLZX      HISTORY(history_to), CX
	MOVQ         COLUMN(const_atLastTo)(DI)(DX*8), AX
	ADDQ         AX, SUMS(DI)(CX*8)
	MOVWLZX      node_move(SI), CX
	SHRL         $6, CX
	ANDL         $15, CX
	LEAL         (DX)(DX*4), DX
	ADDL         R13, DX
	MOVQ         COLUMN(const_atLastFrom)(DI)(DX*8), AX
	ADDQ         AX, SUMS(DI)(CX*8)

	// R15 gets two bits a column, one for each twin that can move onto its top.
	VPAND        rankBits<>(SB), Y12, Y12
	VPAND        rankBits<>(SB), Y13, Y13
	BEYOND(ROOM(room_span))
	VPANDN       RUN(0), Y0, Y0
	VPANDN       RUN(4), Y1, Y1
	UNITE(AX)
	VMOVQ        AX, X3
	VMOVQ        const_stateTops(SI), X0
	VPUNPCKLBW   X0, X0, X0
	VPSUBUSB     oneRank<>(SB), X0, X0
	VPAND        twinBits<>(SB), X0, X0
	VPXOR        otherColour<>(SB), X0, X0
	VMOVDQU      X0, CHILDREN
	VPBROADCASTQ byteBits<>(SB), X2
	VPSHUFB      X0, X2, X2
	VPSRLW       $3, X0, X0
	VPAND        lowThree<>(SB), X0, X0
	VPSHUFB      X0, X3, X3
	VPAND        X2, X3, X3
	VPCMPEQB     X2, X3, X3
	VPMOVMSKB    X3, R15

	SHLL $8, R13
	ADDQ DI, R13
	XORL R12, R12
	SCORE_COLUMN(0, 0)
	SCORE_COLUMN(1, 1)
	SCORE_COLUMN(2, 4)
	SCORE_COLUMN(3, 5)
	SCORE_COLUMN(4, 2)
	SCORE_COLUMN(5, 3)
	SCORE_COLUMN(6, 6)
	SCORE_COLUMN(7, 7)
	MOVW R12, scorer_value(DI)

	// The moves to a cell come first, so that this work overlaps the loops' wrong guesses.
	MOVQ         list+16(FP), R11
	MOVQ         noise+24(FP), R10
	VMOVDQU      SUMS(DI), Y0
	VSHUFPS      $0xdd, (SUMS+32)(DI), Y0, Y0
	VPERMQ       $0xd8, Y0, Y0
	VPSLLD       $16, Y0, Y0
	VPMOVZXBD    const_stateTops(SI), Y1
	VPMOVZXWD    toCell<>(SB), Y2
	VPOR         Y1, Y2, Y2
	VPADDD       (R10), Y2, Y2
	MOVWLZX      node_move(SI), CX
	ANDL         $63, CX
	VMOVD        CX, X3
	VPBROADCASTD X3, Y3
	VPCMPEQD     Y1, Y3, Y3
	VPBROADCASTB ROOM(room_toCell), Y4
	VPANDN       Y4, Y3, Y3
	VPSIGND      Y1, Y3, Y3                // 0 for an empty column
	VPADDD       Y2, Y0, Y0
	VPAND        Y3, Y0, Y0
	VMOVDQU      Y0, (R11)

	VEXTRACTI128 $1, Y0, X2
	VPMINUD      X2, X0, X9
	VPMAXUD      X2, X0, X8
	VPSHUFD      $0x4e, X8, X0
	VPSHUFD      $0x4e, X9, X1
	MERGE
	VPSHUFD      $0xb1, X8, X0
	VPSHUFD      $0xb1, X9, X1
	MERGE

	SUBQ  R11, R10
	ADDQ  $32, R11
	MOVQ  const_stateP(SI), R12
	MOVQ  const_stateQ(SI), R13
	ANDQ  R12, R13
	ORQ   CELLS, R13
	TESTL R15, R15
	JEQ   homeMoves

onto:
	TZCNTL  R15, CX
	MOVBLZX CHILDREN(CX*1), BX
	SHRL    $1, CX
	MOVBLZX const_stateTops(SI)(CX*1), DX
	MOVWLZX (SUMS+2*const_laneCover)(DI)(CX*8), R9
	SHLL    $6, R9
	ORL     DX, R9
	SHLL    $10, R9
	XORL    $1, DX
	TAKE
	MOVBLZX STATUS(BX*1), DX
	ADDL    MOVE(const_atOnto)(R8)(DX*4), R9
	ADDL    R9, AX
	ADD_AND_NEXT
	JNE     onto

homeMoves:
	MOVQ CELLS, R15
	ORQ  const_stateExposed(SI), R15
	ANDQ MASK(0), R15
	ANDQ MASK(1), R15
	JEQ  emptyMoves

home:
	TZCNTQ  R15, BX
	PARENT_OF
	TAKE
	MOVQ    const_stateR(SI), DX
	ANDQ    R12, DX
	ANDNQ   scorer_needers(DI)(BX*8), DX, DX
	POPCNTQ DX, DX
	ADDL    MOVE(const_atHomeLead)(R8)(DX*4), AX
	MOVBLZX (scorer_status+4)(DI)(BX*1), DX
	ADDL    MOVE(const_atHomeNext)(DI)(DX*4), AX
	ADDL    $(const_toHome<<10), AX
	ADD_AND_NEXT
	JNE     home

emptyMoves:
	CMPQ         ROOM(room_spanToEmpty), $0
	JEQ          done
	BEYOND(ROOM(room_spanToEmpty))
	VPBROADCASTQ const_stateP(SI), Y4
	VPSRLQ       $4, Y0, Y2
	VPSRLQ       $4, Y1, Y3
	VPOR         Y4, Y2, Y2
	VPOR         Y4, Y3, Y3
	VPANDN       RUN(0), Y0, Y0
	VPANDN       RUN(4), Y1, Y1
	VPAND        Y2, Y0, Y0
	VPAND        Y3, Y1, Y1
	UNITE(R15)
	MOVQ         R12, AX
	ANDQ         R13, AX
	MOVBLZX      ROOM(room_index), R9
	ANDNQ        R15, AX, R15
	JEQ          done

empty:
	TZCNTQ  R15, BX
	PARENT_OF
	TAKE
	MOVBLZX STATUS(BX*1), DX
	SHRL    $2, BX
	ADDL    MOVE(const_atEmpty)(R8)(DX*4), AX
	ADDL    MOVE(const_atEmptyRank)(R8)(BX*4), AX
	ADDL    MOVE(const_atEmptyRoom)(R8)(R9*4), AX
	ADD_AND_NEXT
	JNE     empty

done:
	VMOVD X8, scorer_best(DI)
	VMOVD X9, scorer_second(DI)
	SUBQ  list+16(FP), R11
	SHRQ  $2, R11
	MOVQ  R11, scorer_count(DI)
	VZEROUPPER
	RET
