//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// This is play.go and packed.Game.Shift without their unpredictable branches.
//
// Throughout: DI child, and its state in R8 P, R9 Q, R10 R, R11 Exposed and R12 Tops.

#define RUN(column) const_stateRuns(DI)(column*8)
#define HISTORY(field) (node_history+(field))

// COLUMN_OF is State.ColumnOf. It uses AX.
#define COLUMN_OF(card, column) \
	MOVQ   $0x0101010101010101, AX; \
	MOVQ   card, column;            \
	IMULQ  AX, column;              \
	XORQ   R12, column;             \
	SUBQ   AX, column;              \
	SHLQ   $7, AX;                  \
	ANDQ   AX, column;              \
	TZCNTQ column, column;          \
	SHRL   $3, column

// SET_RUN is State.setRun for column CX, whose run is DX and is to be AX. It uses all three.
#define SET_RUN \
	MOVQ   AX, RUN(CX); \
	BLSIQ  DX, DX;      \
	XORQ   DX, R11;     \
	BLSIQ  AX, DX;      \
	XORQ   DX, R11;     \
	TZCNTQ AX, AX;      \
	SHLL   $3, CX;      \
	SHRXQ  CX, R12, DX; \
	XORL   DX, AX;      \
	ANDL   $63, AX;     \
	SHLXQ  CX, AX, AX;  \
	XORQ   AX, R12

// FIXED leaves the fixed cards in a register.
#define FIXED(into) \
	MOVQ  R9, into;  \
	ORQ   R10, into; \
	ANDNQ R8, into, into

// LIFT takes card BX, and the cards R13 of its run, off column CX, whose run is
// DX. R14 holds the fixed cards and R15 the game.
#define LIFT \
	BTQ  BX, R14;                        \
	SBBQ AX, AX;                         \
	ANDQ const_gameBeneath(R15)(BX*8), AX; \
	ORQ  DX, AX;                         \
	XORQ R13, AX;                        \
	SET_RUN

// MARK puts card BX, whose bit is R13, in a plane just if the target, CX, is one of a set.
#define MARK(plane, targets) \
	MOVQ    $targets, AX;     \
	ORQ     R13, plane;       \
	ANDNQ   plane, R13, DX;   \
	BTQ     CX, AX;           \
	CMOVQCC DX, plane

// func playAVX2(s *Search, e entry, child *node)
TEXT ·playAVX2(SB), NOSPLIT, $0-24
	MOVQ    s+0(FP), AX
	MOVQ    child+16(FP), DI
	MOVQ    Search_game(AX), R15
	MOVQ    e+8(FP), CX
	MOVWLZX CX, SI
	SHRL    $16, CX
	MOVW    SI, node_parent(DI)
	SHLL    $7, SI
	LEAQ    Search_nodes(AX)(SI*1), SI // the parent
	MOVQ    const_stateP(SI), R8
	MOVQ    const_stateQ(SI), R9
	MOVQ    const_stateR(SI), R10
	MOVQ    const_stateExposed(SI), R11
	MOVQ    const_stateTops(SI), R12
	VMOVDQU const_stateRuns(SI), Y2
	VMOVDQU (const_stateRuns+32)(SI), Y3
	VMOVDQU Y2, const_stateRuns(DI)
	VMOVDQU Y3, (const_stateRuns+32)(DI)
	MOVL    CX, BX
	ANDL    $63, BX
	MOVQ    R8, AX
	ORQ     R10, AX
	BTQ     BX, AX
	JCC     linked

leave:
	MOVW  CX, node_move(DI)
	RORXL $10, CX, R14
	ANDL  $63, R14
	COLUMN_OF(R14, DX)
	MOVB  DX, HISTORY(history_to)(DI)
	FIXED(R14)

	// A card in a cell takes nothing off some column.
	SHRL    $6, CX
	ANDL    $7, CX
	MOVQ    const_stateRuns(SI)(CX*8), DX
	LEAL    1(BX), AX
	BZHIQ   AX, DX, R13
	XORL    AX, AX
	BTQ     BX, DX
	CMOVQCC AX, R13
	LIFT

	// A move to a cell or home puts nothing on column 0.
	MOVBLZX HISTORY(history_to)(DI), CX
	BTSQ    BX, R13
	CMPL    CX, $const_noColumn
	SBBQ    AX, AX
	ANDQ    R13, AX
	ANDL    $7, CX
	MOVQ    RUN(CX), DX
	ORQ     DX, AX
	SET_RUN

	MOVWLZX node_move(DI), CX
	SHRL    $10, CX
	XORL    R13, R13
	BTSQ    BX, R13
	MARK(R8, 5)                  // empty, home
	MARK(R9, 0xaaaaaaaaaaaaaaa1) // empty, a second parent
	MARK(R10, 6)                 // cell, home
	MOVL    $const_lastOnto, AX
	CMPL    CX, AX
	CMOVLHI AX, CX
	MOVB    CX, HISTORY(history_last)(DI)

sendHome:
	FIXED(R14)
	MOVQ  R8, DX
	ANDQ  R10, DX
	ORQ   $15, DX     // home, with rank 0
	RORXQ $60, DX, AX
	ANDNQ AX, DX, R13
	ANDNQ R10, R8, AX
	ORQ   R11, AX
	ANDQ  AX, R13     // the cards that can go home
	JNE   ready

done:
	MOVQ R8, const_stateP(DI)
	MOVQ R9, const_stateQ(DI)
	MOVQ R10, const_stateR(DI)
	MOVQ R11, const_stateExposed(DI)
	MOVQ R12, const_stateTops(DI)

	// Feet aside, P holds the cards that are fixed or home, and R tells them apart.
	MOVQ    const_stateQ(SI), AX
	ANDNQ   const_stateP(SI), AX, AX
	ANDNQ   R8, R9, R8
	XORQ    const_stateR(SI), R10
	ANDQ    R8, R10
	XORQ    R8, AX
	MOVBLZX HISTORY(history_stall)(SI), CX
	CMPL    CX, $(const_stalls-1)
	ADCL    $0, CX
	XORL    DX, DX
	ORQ     R10, AX
	CMOVLNE DX, CX
	MOVB    CX, HISTORY(history_stall)(DI)
	VZEROUPPER
	RET

ready:
	MOVQ  s+0(FP), CX
	TESTQ Search_unsorted(CX), R14
	JEQ   done

	// AX and DX together become packed.Safe.
	MOVQ  $0x5555555555555555, BX
	RORXQ $1, DX, AX
	ANDQ  BX, AX
	ANDQ  DX, BX
	LEAQ  (AX)(BX*2), AX           // the twins of the cards at home
	ANDQ  AX, DX
	SHLQ  $12, AX
	ORQ   $0xfff, AX
	MOVQ  $0x3333333333333333, BX
	ANDQ  DX, BX
	XORQ  BX, DX
	SHLQ  $6, BX
	LEAQ  (BX)(DX*4), DX           // the cards whose children are home
	RORXQ $60, DX, BX
	ANDQ  BX, AX
	ORQ   $0xf00, DX               // packed.Childless
	ORQ   Search_forced(CX), AX

	// A childless card goes first, then another safe one, then an eager one.
	MOVQ    Search_eager(CX), BX
	ANDQ    R13, BX
	ANDQ    R13, AX
	ANDQ    R13, DX
	CMOVQNE DX, AX
	TESTQ   AX, AX
	CMOVQNE AX, BX
	TZCNTQ  BX, BX
	JCS     done
	NEGQ    AX
	SBBL    R13, R13
	SHLL    $31, R13               // autoPlayed
	MOVL    node_from(DI), DX
	ADDL    $1, node_from(DI)
	LEAQ    Search_moves(CX)(DX*4), DX
	COLUMN_OF(BX, CX)
	MOVL    $const_inCell, AX
	CMPL    CX, $const_noColumn
	CMOVLCS CX, AX
	SHLL    $6, AX
	LEAL    const_homeStep(AX)(BX*1), AX
	ORL     R13, AX
	MOVL    AX, (DX)

	ANDL $7, CX
	MOVQ RUN(CX), DX
	XORL R13, R13
	BTSQ BX, R13
	ORQ  R13, R8
	BTRQ BX, R9
	ORQ  R13, R10
	ANDQ DX, R13
	LIFT
	JMP  sendHome

linked:
	// The card's bit moves to the sign of its column's run.
	MOVL      $63, AX
	SUBL      BX, AX
	VMOVD     AX, X0
	VPSLLQ    X0, Y2, Y2
	VPSLLQ    X0, Y3, Y3
	VMOVMSKPD Y2, AX
	VMOVMSKPD Y3, DX
	SHLL      $4, DX
	ORL       DX, AX
	TZCNTL    AX, AX
	SHLL      $6, AX
	ANDL      $~(15<<6), CX
	ORL       AX, CX
	JMP       leave
