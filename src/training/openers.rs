//! The first bags of well-known openers. Drills deal them, and the coach names them.

/// Each name, and its picture. A name's first picture is the one to drill; a later one is the core of a variant.
pub const OPENERS: [(&str, &str); 7] = [
    ("tki", "...JJJ..../L..ZZJS.../LTTTZZSSOO/LLTIIIISOO"),
    ("dt", "....T...../...TTTI.../....SSIZZ./OO.SSLIJZZ/OO.LLLIJJJ"),
    ("pco", "LLL.....SS/LOO....SST/JOO...ZZTT/JJJ....ZZT"),
    ("mountain", "IS......../ISS....T../IJS.ZZTTOO/IJJJ.ZZTOO"),
    ("gamushiro", "S......I../SS....TI../JS.ZZTTIOO/JJJ.ZZTIOO"),
    ("jigsaw", ".....TJJJI/.....TTSJI/LLLOOZZSSI/L..OOTZZSI"),
    ("tki", ".....S..../L..ZZSS.../LTTTZZS.../LLTIIII..."),
];
