package dev.rookery.rules.internal.geometry;

/**
 * Rook and bishop attacks, in one multiplication and one array read. A square's magic number hashes
 * the blockers on its lines so that no two different attack sets collide. These numbers were found
 * by random search. The tables are filled from {@link LineTable}.
 */
public final class MagicBitboards {
  private static final int ROOK_BITS = 12;
  private static final int BISHOP_BITS = 9;

  private static final long[] ROOK_MAGICS = {
    0x2080024000228050L, 0x00A80A4001200020L, 0x2480058010282000L, 0x0150000800041002L,
    0x0A00050422001002L, 0x2204000682080402L, 0x4108090200010005L, 0x0600010600204084L,
    0x0004800281400024L, 0x84414002B8442000L, 0x8014200028048140L, 0x0210880008810040L,
    0x0036801904000800L, 0x100008C400206610L, 0x0001000200056083L, 0x0002000080410022L,
    0x1301A401001004C8L, 0x200020880800C220L, 0x0010602000042800L, 0x0000240800040002L,
    0x00A0048048000200L, 0x1200058000802100L, 0x0204101002408110L, 0x491820A001408010L,
    0x0194400084040200L, 0x0408010221024600L, 0x0048083100041301L, 0x09024480800C0082L,
    0x0810111020060808L, 0x0010208810081004L, 0x046B804090040090L, 0x3000004220050810L,
    0x0248802002201001L, 0xC004500008100010L, 0x0902051008300020L, 0x1200100802080100L,
    0x4040080001800400L, 0x1090700482000418L, 0x40010800C4001101L, 0x1DA2210400200150L,
    0x402240001100F000L, 0xA001002080080400L, 0x0808885020828004L, 0x4480881420282016L,
    0x0009000804010100L, 0x1120040040048003L, 0x0000810002002840L, 0x00010C0040002180L,
    0x0A80040200100110L, 0x0000602012010200L, 0x0020169000040013L, 0x080A001040480600L,
    0x0201410100083008L, 0x0000008022201204L, 0x2000900062200410L, 0x102C500304005020L,
    0x030043001A800021L, 0x0002028061008852L, 0x5002054020001029L, 0x2210045200400622L,
    0x0080080002110241L, 0x80000A2400080081L, 0x00000182440A0003L, 0x0140022C09008042L,
  };
  private static final long[] BISHOP_MAGICS = {
    0x098044012200100CL, 0x000280890027100CL, 0x0021010109020000L, 0x0544102100010088L,
    0x2818404000024422L, 0x0000861050050000L, 0x0100043414820102L, 0x2100020102200200L,
    0x0002400082040110L, 0x0000018420800980L, 0x8220020008412020L, 0x4081003204101CC0L,
    0x1400010440806004L, 0x1008000800410101L, 0x0000080420288300L, 0x0000448401682A08L,
    0x0000846044842080L, 0x00242000420040B8L, 0x0212810240092088L, 0x8090520806008803L,
    0x0000200010C00010L, 0x10A100001040806CL, 0x600E504009010220L, 0x0003110104008200L,
    0x04298083091A0104L, 0x0808300158102100L, 0x8000C10044401081L, 0x2041004044040082L,
    0x0100820184010400L, 0x8048440810100600L, 0x8181100980203801L, 0x0002481001088280L,
    0x9800100810118502L, 0x828116C520021080L, 0x1110514080421410L, 0x0000900820440400L,
    0x0004200A00082080L, 0x0C440100D2440400L, 0x0220210455003008L, 0x4420140012406040L,
    0x0000202102402000L, 0x0000801000200300L, 0x420A440A01000440L, 0x0410002054410100L,
    0x1002020844088030L, 0x0044080101054010L, 0x00884010820A0019L, 0x0001A02110400200L,
    0x8400080110040020L, 0x8820908028A00000L, 0x00004014002070C0L, 0x1082220201220001L,
    0x040420C510C43180L, 0x000040040C000A00L, 0x4404262416002802L, 0xC458091008452C02L,
    0x400110208C208056L, 0x0800242010B00400L, 0x08A0800080A80210L, 0x1002002085004104L,
    0x0000210004050640L, 0x9101401080500041L, 0x0210140112010280L, 0x2012010108200520L,
  };

  private static final long[] ROOK_BLOCKERS = new long[64];
  private static final long[] BISHOP_BLOCKERS = new long[64];
  private static final long[] ROOK_SIGHT = new long[64 << ROOK_BITS];
  private static final long[] BISHOP_SIGHT = new long[64 << BISHOP_BITS];

  static {
    Filler.fill(true, ROOK_MAGICS, ROOK_BLOCKERS, ROOK_SIGHT, ROOK_BITS);
    Filler.fill(false, BISHOP_MAGICS, BISHOP_BLOCKERS, BISHOP_SIGHT, BISHOP_BITS);
  }

  private MagicBitboards() {}

  // Squares are masked so that the JIT can drop its bounds checks.
  public static long rook(int square, long occupied) {
    int from = square & 63;
    return ROOK_SIGHT[
        Filler.index(from, (occupied & ROOK_BLOCKERS[from]) * ROOK_MAGICS[from], ROOK_BITS)];
  }

  public static long bishop(int square, long occupied) {
    int from = square & 63;
    return BISHOP_SIGHT[
        Filler.index(from, (occupied & BISHOP_BLOCKERS[from]) * BISHOP_MAGICS[from], BISHOP_BITS)];
  }

  /** A separate class, because the JIT optimises poorly in a class that is being initialised. */
  private static final class Filler {
    static int index(int square, long scattered, int bits) {
      return (square << bits) + (int) (scattered >>> (Long.SIZE - bits));
    }

    static void fill(boolean isRook, long[] magics, long[] blockers, long[] table, int bits) {
      for (int from = 0; from < 64; from++) {
        // A piece on the edge blocks nothing, except for a piece on the same edge.
        long edges =
            (Bits.BACK_RANKS & ~(Bits.FIRST_RANK << (from & 56)))
                | ((Bits.A_FILE | Bits.H_FILE) & ~(Bits.A_FILE << (from & 7)));
        blockers[from] = sight(isRook, from, 0) & ~edges;
        long subset = 0;
        do {
          table[index(from, subset * magics[from], bits)] = sight(isRook, from, subset);
          subset = (subset - blockers[from]) & blockers[from];
        } while (subset != 0);
      }
    }

    private static long sight(boolean isRook, int from, long occupied) {
      return isRook
          ? LineTable.orthogonal(LineTable.RIDES, from, occupied)
          : LineTable.diagonal(LineTable.RIDES, from, occupied);
    }
  }
}
