/** Trial ids hold the first version of dsx, not the present one, so that an upgrade repeats no trial. */
export const ID_VERSION = "0.1.0";
