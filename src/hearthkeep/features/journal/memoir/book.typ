// The memoir as a book. Everything in `book` is a string, and is set as text: nothing here evaluates one.
#let book = json(bytes(sys.inputs.book))
#let ember = rgb("#8f3a1a")
#let soft = rgb("#685b50")
#let ornament = box(stack(
  dir: ltr,
  spacing: 7pt,
  ..(line(length: 26pt, stroke: 0.5pt + ember), rotate(45deg, square(size: 3.5pt, fill: ember))).map(align.with(horizon)),
  align(horizon, line(length: 26pt, stroke: 0.5pt + ember)),
))
#let spaced(words, size: 8.5pt) = text(size: size, tracking: 0.14em, fill: soft, upper(words))

#set document(title: book.title, author: book.author, date: none)
#set text(font: "Libertinus Serif", size: 11.5pt, lang: "en", number-type: "old-style", fill: rgb("#211a15"))
#set par(leading: 0.72em, spacing: 1.3em)
#set page(paper: "a5", margin: (inside: 21mm, outside: 18mm, top: 22mm, bottom: 23mm))

#show heading.where(level: 1): it => align(center, block(below: 12mm, {
  text(size: 22pt, weight: "regular", it.body)
  v(1mm)
  ornament
}))
#show heading.where(level: 2): set text(size: 12pt, weight: "regular", style: "italic", fill: ember)
#show heading.where(level: 2): set block(above: 10mm, below: 4mm)
#show outline.entry: set block(above: 1.15em)
#set outline.entry(fill: repeat(text(fill: soft)[.], gap: 0.45em))

#page(fill: rgb("#faf6f0"), margin: 11mm, rect(width: 100%, height: 100%, stroke: 0.6pt + ember, inset: 10mm, {
  set align(center)
  v(2fr)
  spaced("A life in stories", size: 10pt)
  v(4mm)
  text(size: 34pt, book.author)
  v(0mm)
  ornament
  v(3fr)
  text(style: "italic", fill: soft, book.told)
  v(6mm)
}))

#page({
  v(14mm)
  outline(title: "Contents", depth: 1)
})

#set page(
  footer: context align(center, text(size: 9.5pt, fill: soft, counter(page).display())),
  header: context {
    let openings = query(heading.where(level: 1, outlined: true))
    if openings.all(each => each.location().page() != here().page()) {
      align(center, spaced(openings.filter(each => each.location().page() < here().page()).last().body))
    }
  },
)

#for (number, chapter) in book.chapters.enumerate(start: 1) {
  pagebreak(weak: true)
  v(14mm)
  align(center, spaced("Chapter " + numbering("I", number)))
  heading(level: 1, chapter.title)
  for story in chapter.stories {
    if story.question != none { heading(level: 2, story.question) } else { v(6mm) }
    set par(justify: true)
    // The last paragraph keeps its date company, unless it is too long to move.
    for (place, words) in story.paragraphs.enumerate(start: 1) {
      block(sticky: place == story.paragraphs.len() and words.len() < 400, width: 100%, par(words))
    }
    align(right, text(size: 9.5pt, style: "italic", fill: soft, story.told))
  }
}
