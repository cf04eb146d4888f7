book.before: {en: "Before", es: "Antes"}
book.after: {en: "After", es: "Después"}
book.tip: {en: "Tip", es: "Consejo"}
book.place: {en: "Chapter {number} of {count}", es: "Capítulo {number} de {count}"}
