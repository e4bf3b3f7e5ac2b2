// Games that several tests and the screenshots play.

export const FOOLS_MATE = "f2f3 e7e5 g2g4 d8h4";
/** Sam Loyd's stalemate in ten moves. */
export const STALEMATE =
  "e2e3 a7a5 d1h5 a8a6 h5a5 h7h5 h2h4 a6h6 a5c7 f7f6 c7d7 e8f7 d7b7 d8d3 b7b8 d3h7 b8c8 f7g6 c8e6";
/** Morphy at the Paris Opera, 1858. */
export const OPERA = (
  "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 " +
  "O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#"
).split(" ");
/** Bronze's knight on c6 is pinned. */
export const PIN = "e4 e5 Nf3 Nc6 Bb5 d6 Nc3".split(" ");
export const CASTLES = "r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq - 0 1";
export const PROMOTION = "4k3/P7/8/8/8/8/7p/4K3 w - - 0 1";
/** A fork, then a queen given away, in UCI. */
export const FORKED = "e2e4,e7e5,d1h5,g7g6,h5e5,d8e7,e5h8,e7e4,f1e2,e4g2,h8g8,g2h1,g8f8,e8f8";
