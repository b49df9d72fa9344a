/* The AES S-box, as a circuit on bit planes. */
#ifndef MOTE_CIPHER_SBOX_H
#define MOTE_CIPHER_SBOX_H

#include "cipher/planes.h"

/* The circuit leaves out the S-box's last step, adding this. The round keys carry it instead. */
enum { SBOX_CONSTANT = 0x63 };

/* The 115 gates of Boyar and Peralta, "A new combinational logic minimization technique with
 * applications to cryptology", under their names. x0 and s0 are the top bits. */
MOTE_INLINE void substitute(plane *planes) {
    plane x0 = planes[7];
    plane x1 = planes[6];
    plane x2 = planes[5];
    plane x3 = planes[4];
    plane x4 = planes[3];
    plane x5 = planes[2];
    plane x6 = planes[1];
    plane x7 = planes[0];

    /* The linear map into a tower of fields. */
    plane y14 = x3 ^ x5;
    plane y13 = x0 ^ x6;
    plane y9 = x0 ^ x3;
    plane y8 = x0 ^ x5;
    plane t0 = x1 ^ x2;
    plane y1 = t0 ^ x7;
    plane y4 = y1 ^ x3;
    plane y12 = y13 ^ y14;
    plane y2 = y1 ^ x0;
    plane y5 = y1 ^ x6;
    plane y3 = y5 ^ y8;
    plane t1 = x4 ^ y12;
    plane y15 = t1 ^ x5;
    plane y20 = t1 ^ x1;
    plane y6 = y15 ^ x7;
    plane y10 = y15 ^ t0;
    plane y11 = y20 ^ y9;
    plane y7 = x7 ^ y11;
    plane y17 = y10 ^ y11;
    plane y19 = y10 ^ y8;
    plane y16 = t0 ^ y11;
    plane y21 = y13 ^ y16;
    plane y18 = x0 ^ y16;

    /* The norm, in GF(16). */
    plane t2 = y12 & y15;
    plane t3 = y3 & y6;
    plane t4 = t3 ^ t2;
    plane t5 = y4 & x7;
    plane t6 = t5 ^ t2;
    plane t7 = y13 & y16;
    plane t8 = y5 & y1;
    plane t9 = t8 ^ t7;
    plane t10 = y2 & y7;
    plane t11 = t10 ^ t7;
    plane t12 = y9 & y11;
    plane t13 = y14 & y17;
    plane t14 = t13 ^ t12;
    plane t15 = y8 & y10;
    plane t16 = t15 ^ t12;
    plane t17 = t4 ^ t14;
    plane t18 = t6 ^ t16;
    plane t19 = t9 ^ t14;
    plane t20 = t11 ^ t16;
    plane t21 = t17 ^ y20;
    plane t22 = t18 ^ y19;
    plane t23 = t19 ^ y21;
    plane t24 = t20 ^ y18;

    /* The norm's inverse. */
    plane t25 = t21 ^ t22;
    plane t26 = t21 & t23;
    plane t27 = t24 ^ t26;
    plane t28 = t25 & t27;
    plane t29 = t28 ^ t22;
    plane t30 = t23 ^ t24;
    plane t31 = t22 ^ t26;
    plane t32 = t31 & t30;
    plane t33 = t32 ^ t24;
    plane t34 = t23 ^ t33;
    plane t35 = t27 ^ t33;
    plane t36 = t24 & t35;
    plane t37 = t36 ^ t34;
    plane t38 = t27 ^ t36;
    plane t39 = t29 & t38;
    plane t40 = t25 ^ t39;

    /* The products that make the inverse in GF(256). */
    plane t41 = t40 ^ t37;
    plane t42 = t29 ^ t33;
    plane t43 = t29 ^ t40;
    plane t44 = t33 ^ t37;
    plane t45 = t42 ^ t41;
    plane z0 = t44 & y15;
    plane z1 = t37 & y6;
    plane z2 = t33 & x7;
    plane z3 = t43 & y16;
    plane z4 = t40 & y1;
    plane z5 = t29 & y7;
    plane z6 = t42 & y11;
    plane z7 = t45 & y17;
    plane z8 = t41 & y10;
    plane z9 = t44 & y12;
    plane z10 = t37 & y3;
    plane z11 = t33 & y4;
    plane z12 = t43 & y13;
    plane z13 = t40 & y5;
    plane z14 = t29 & y2;
    plane z15 = t42 & y9;
    plane z16 = t45 & y14;
    plane z17 = t41 & y8;

    /* The linear map out of the tower, with the S-box's own. */
    plane t46 = z15 ^ z16;
    plane t47 = z10 ^ z11;
    plane t48 = z5 ^ z13;
    plane t49 = z9 ^ z10;
    plane t50 = z2 ^ z12;
    plane t51 = z2 ^ z5;
    plane t52 = z7 ^ z8;
    plane t53 = z0 ^ z3;
    plane t54 = z6 ^ z7;
    plane t55 = z16 ^ z17;
    plane t56 = z12 ^ t48;
    plane t57 = t50 ^ t53;
    plane t58 = z4 ^ t46;
    plane t59 = z3 ^ t54;
    plane t60 = t46 ^ t57;
    plane t61 = z14 ^ t57;
    plane t62 = t52 ^ t58;
    plane t63 = t49 ^ t58;
    plane t64 = z4 ^ t59;
    plane t65 = t61 ^ t62;
    plane t66 = z1 ^ t63;
    plane s0 = t59 ^ t63;
    plane s6 = t56 ^ t62;
    plane s7 = t48 ^ t60;
    plane t67 = t64 ^ t65;
    plane s3 = t53 ^ t66;
    plane s4 = t51 ^ t66;
    plane s5 = t47 ^ t65;
    plane s1 = t64 ^ s3;
    plane s2 = t55 ^ t67;

    planes[7] = s0;
    planes[6] = s1;
    planes[5] = s2;
    planes[4] = s3;
    planes[3] = s4;
    planes[2] = s5;
    planes[1] = s6;
    planes[0] = s7;
}

/* The inverse of the S-box's linear map. */
MOTE_INLINE void undo_linear_map(plane *planes) {
    plane b0 = planes[0];
    plane b1 = planes[1];
    plane b2 = planes[2];
    plane b3 = planes[3];
    plane b4 = planes[4];
    plane b5 = planes[5];
    plane b6 = planes[6];
    plane b7 = planes[7];
    planes[0] = b2 ^ b5 ^ b7;
    planes[1] = b3 ^ b6 ^ b0;
    planes[2] = b4 ^ b7 ^ b1;
    planes[3] = b5 ^ b0 ^ b2;
    planes[4] = b6 ^ b1 ^ b3;
    planes[5] = b7 ^ b2 ^ b4;
    planes[6] = b0 ^ b3 ^ b5;
    planes[7] = b1 ^ b4 ^ b6;
}

/* The circuit is an inversion and then the linear map, and an inversion undoes itself. */
MOTE_INLINE void undo_substitute(plane *planes) {
    undo_linear_map(planes);
    substitute(planes);
    undo_linear_map(planes);
}

#endif
