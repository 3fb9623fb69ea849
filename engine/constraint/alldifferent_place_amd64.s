//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define ONCE X0
#define TWICE X1
#define PLACED X12
#define CELLS X13
// Plane k has the cells with a value whose bit k is set, so the four spell a single's value.
#define PLANE0 X2
#define PLANE1 X3
#define PLANE2 X4
#define PLANE3 X5

// FOUR counts four boards in, and leaves their union in X6.
#define FOUR(value) \
	MOVOU (snapshot_can+16*value)(DI), X6; \
	MOVOU (snapshot_can+16*value+16)(DI), X7; \
	MOVOU (snapshot_can+16*value+32)(DI), X8; \
	MOVOU (snapshot_can+16*value+48)(DI), X9; \
	POR X7, PLANE0; \
	POR X9, PLANE0; \
	JOIN(X7, X6); \
	JOIN(X9, X8); \
	POR X8, PLANE1; \
	JOIN(X8, X6); \
	JOIN(X6, ONCE)

#define JOIN(from, into) \
	MOVO from, X10; \
	PAND into, X10; \
	POR X10, TWICE; \
	POR from, into

// SPELL shifts a plane's bit for the cell AX into DX. CX is the cell's half of the board.
#define SPELL(plane) \
	MOVQ (16*plane)(SP)(CX*8), R11; \
	BTQ AX, R11; \
	ADCL DX, DX

// func placeSingles(now *snapshot, l *layout, width int) bool
TEXT ·placeSingles(SB), NOSPLIT, $64-25
	MOVQ now+0(FP), DI
	MOVQ l+8(FP), SI
	MOVQ width+16(FP), R12
	MOVQ snapshot_unsure(DI), R10
	MOVOU snapshot_placed(DI), PLACED
	MOVOU layout_cells(SI), CELLS

round:
	PXOR ONCE, ONCE
	PXOR TWICE, TWICE
	PXOR PLANE0, PLANE0
	PXOR PLANE1, PLANE1
	PXOR PLANE3, PLANE3
	FOUR(0)
	FOUR(4)
	MOVO X6, PLANE2
	CMPQ R12, $8
	JLE counted
	FOUR(8)
	MOVO X6, PLANE3
	CMPQ R12, $12
	JLE counted
	FOUR(12)
	POR X6, PLANE2
	POR X6, PLANE3

counted:
	POR PLACED, TWICE
	PANDN ONCE, TWICE // now the new singles
	PCMPEQB CELLS, ONCE
	PMOVMSKB ONCE, BX
	CMPL BX, $0xffff
	JNE done
	MOVQ TWICE, R8
	PSHUFD $0xee, TWICE, X6
	MOVQ X6, R9
	MOVQ R8, AX
	ORQ R9, AX
	JEQ done
	POR TWICE, PLACED
	MOVOU PLANE0, 0(SP)
	MOVOU PLANE1, 16(SP)
	MOVOU PLANE2, 32(SP)
	MOVOU PLANE3, 48(SP)

	// One loop takes all values and both halves, since its end is hard to predict.
single:
	XORL CX, CX
	MOVQ R8, AX
	MOVQ R8, R11
	MOVQ R9, R13
	SUBQ $1, R11
	CMOVQCS R9, AX
	SETCS CL
	SBBQ $0, R13
	ANDQ R11, R8
	ANDQ R13, R9
	TZCNTQ AX, AX // older processors run this as BSF, which is the same unless AX is 0
	XORL DX, DX
	SPELL(3)
	SPELL(2)
	SPELL(1)
	SPELL(0)
	BTSQ DX, R10
	SHLL $6, CX
	ADDL CX, AX
	MOVQ layout_groupsOf(SI)(AX*8), R11
	ORQ R11, snapshot_used(DI)(DX*8)
	ADDL AX, AX
	ADDL DX, DX
	MOVOU layout_peers(SI)(AX*8), X6
	MOVOU snapshot_can(DI)(DX*8), X7
	PANDN X7, X6
	MOVOU X6, snapshot_can(DI)(DX*8)
	MOVQ R8, AX
	ORQ R9, AX
	JNE single
	JMP round

done:
	MOVOU PLACED, snapshot_placed(DI)
	MOVQ R10, snapshot_unsure(DI)
	CMPL BX, $0xffff
	SETEQ ret+24(FP)
	RET
