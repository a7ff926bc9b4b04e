; The names from s2disasm that our routines use, as they are in Sonic 2 REV01.
; A disassembly has its own; this file lets the routines assemble without one.

x_pos			equ	$8
y_pos			equ	$C
x_vel			equ	$10
y_vel			equ	$12
inertia			equ	$14
y_radius		equ	$16
x_radius		equ	$17
mapping_frame		equ	$1A
anim			equ	$1C
anim_frame_duration	equ	$1E
status			equ	$22
routine			equ	$24
angle			equ	$26
obj_control		equ	$2A
jumping			equ	$3C
AniIDSonAni_Roll	equ	$2
SndID_SpindashRelease	equ	$BC
SndID_SpindashRev	equ	$E0
PlaySound		equ	$1370
CalcSine		equ	$33B6
ObjectMoveAndFall	equ	$16380
ObjectMove		equ	$163AC
Obj01_Roll_ResetScr	equ	$1A85A
Sonic_LevelBound	equ	$1A974
Sonic_SlopeRepel	equ	$1AE08
SonAni_Spindash		equ	$1B754
AnglePos		equ	$1E234
TouchResponse		equ	$3F554
Ctrl_1_Held_Logical	equ	$FFFFF602
Ctrl_1_Press_Logical	equ	$FFFFF603
Vint_runcount		equ	$FFFFFE0C
Super_Sonic_flag	equ	$FFFFFE19
