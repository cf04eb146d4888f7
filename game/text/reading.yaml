reading.at: {en: "{key}: {problem}", es: "{key}: {problem}"}

# The file as a whole
reading.no_file: {en: "There is no such file.", es: "Este archivo no existe."}
reading.not_a_file: {en: "This is not an ordinary file; a YAML file was expected.", es: "Esto no es un archivo normal; se esperaba un archivo YAML."}
reading.forbidden: {en: "You do not have permission to read this.", es: "No tienes permiso para leer esto."}
reading.unreadable: {en: "This cannot be read ({cause}).", es: "No se puede leer ({cause})."}
reading.empty: {en: "The file is empty, or has only comments.", es: "El archivo está vacío o solo tiene comentarios."}
reading.rich_text: {en: "The file was saved as rich text (RTF). Save it as plain text.", es: "El archivo se guardó como texto enriquecido (RTF). Guárdalo como texto sin formato."}
reading.not_text: {en: "The file is damaged or is not plain text: it holds the character {code}. Save it as UTF-8 text.", es: "El archivo está dañado o no es texto sin formato: contiene el carácter {code}. Guárdalo como texto UTF-8."}
reading.newer: {en: "The file comes from a newer version of the game: its format is {found}, and this version reads up to {newest}. Update the game to use it.", es: "El archivo viene de una versión más reciente del juego: su formato es {found} y esta versión lee hasta el {newest}. Actualiza el juego para usarlo."}
reading.second_document: {en: "A second document starts here, after a line of “---”. A file holds only one.", es: "Aquí empieza un segundo documento, tras una línea «---». Cada archivo lleva solo uno."}

# Limits
reading.too_large: {en: "The file is too large: the limit is {megabytes} MB.", es: "El archivo es demasiado grande: el límite es de {megabytes} MB."}
reading.too_many: {en: "The file has too many values: the limit is {count}.", es: "El archivo tiene demasiados valores: el límite es {count}."}
reading.too_deep: {en: "Lists and mappings are nested too deeply: the limit is {count} levels.", es: "Hay demasiadas listas y claves anidadas: el límite es de {count} niveles."}
reading.too_many_aliases: {en: "The file has too many aliases (*name): the limit is {count}.", es: "El archivo tiene demasiados alias (*nombre): el límite es {count}."}
reading.aliases_too_large: {en: "With its aliases (*name) written out the file is too large: the limit is {count} values, and that on a file's size.", es: "Con sus alias (*nombre) desplegados, el archivo es demasiado grande: el límite es de {count} valores, además del de tamaño."}
reading.too_many_faults: {en: "Checking stopped after {count} faults.", es: "La revisión se detuvo tras {count} errores."}

# Syntax
reading.tab: {en: "This line has a tab, whose width is in doubt. Use spaces.", es: "Esta línea tiene una tabulación, cuyo ancho es dudoso. Usa espacios."}
reading.bare_colour: {en: "The colour {found} needs quotes, because a bare # starts a comment. Write \"{found}\".", es: "El color {found} necesita comillas, porque un # suelto inicia un comentario. Escribe \"{found}\"."}
reading.hash_in_brackets: {en: "A bare # starts a comment, which here hides the closing bracket. Put the text with the # in quotes.", es: "Un # suelto inicia un comentario, que aquí oculta el cierre de la llave o del corchete. Pon entre comillas el texto que lleva el #."}
reading.hard_space: {en: "This line has a no-break space, as text pasted from a web page often does. Type its spaces again.", es: "Esta línea tiene un espacio de no separación, habitual en el texto pegado de una página web. Vuelve a escribir sus espacios."}
reading.fence: {en: "This line is the edge of a Markdown code block, not YAML. Remove the lines that start with ```.", es: "Esta línea es el borde de un bloque de código de Markdown, no YAML. Quita las líneas que empiezan por ```."}
reading.conflict: {en: "This line is a mark left by a merge conflict. Keep one version and remove the marks.", es: "Esta línea es una marca de un conflicto de fusión. Deja una sola versión y quita las marcas."}
reading.colon_space: {en: "A space is missing after the colon. Write “key: value”.", es: "Falta un espacio tras los dos puntos. Escribe «clave: valor»."}
reading.dash_space: {en: "A space is missing after the dash. Write “- item”.", es: "Falta un espacio tras el guion. Escribe «- elemento»."}
reading.equals: {en: "A key takes a colon, not an equals sign. Write “key: value”.", es: "Una clave lleva dos puntos, no un signo igual. Escribe «clave: valor»."}
reading.needs_quotes: {en: "A text that starts with a sign such as @, %, * or & needs quotes.", es: "Un texto que empieza por un signo como @, %, * o & necesita comillas."}
reading.two_colons: {en: "This line has a second colon. Put a text with a colon in quotes, and each key on a line of its own.", es: "En esta línea se repiten los dos puntos. Pon entre comillas el texto que los lleve, y cada clave en su propia línea."}
reading.backslash: {en: "Between double quotes a backslash starts an escape, and this one gives no usable character. Use / in paths, or single quotes.", es: "Entre comillas dobles, una barra invertida inicia un escape, y este no da un carácter válido. Usa / en las rutas, o comillas simples."}
reading.open_quote: {en: "A quotation mark on this line is never closed.", es: "En esta línea hay unas comillas sin cerrar."}
reading.brackets: {en: "The brackets of this line do not match: each [ needs its ], and each {{ its }}.", es: "Los corchetes o las llaves de esta línea no casan: cada [ necesita su ], y cada {{ su }}."}
reading.comma: {en: "A comma is missing or left over between the brackets, or a text with a colon, a bracket or a question mark needs quotes.", es: "Falta o sobra una coma entre las llaves o los corchetes, o un texto con dos puntos, llaves o interrogaciones necesita comillas."}
reading.colon: {en: "“{found}” has no colon. Write “key: value”, or start a comment with #.", es: "A «{found}» le faltan los dos puntos. Escribe «clave: valor», o inicia un comentario con #."}
reading.indentation: {en: "“{found}” does not fit here. Check that it is indented like its neighbours, and that it and the line before it are complete.", es: "«{found}» no encaja aquí. Revisa que tenga la misma sangría que sus vecinas y que esta línea y la anterior estén completas."}
reading.tag: {en: "YAML tags such as “{found}” are not allowed. If it is a text, put it in quotes.", es: "No se admiten etiquetas de YAML como «{found}». Si es un texto, ponlo entre comillas."}
reading.unknown_alias: {en: "The alias *{found} has no complete &{found} before it. If it is a text, put it in quotes.", es: "El alias *{found} no tiene antes un &{found} completo. Si es un texto, ponlo entre comillas."}
reading.merge: {en: "“<<” takes a mapping, or a list of mappings.", es: "«<<» admite un grupo de claves, o una lista de ellos."}
reading.odd_key: {en: "A list or a mapping stands where a key was expected. If it is a text with brackets, put it in quotes.", es: "Hay una lista o un grupo de claves donde se esperaba una clave. Si es un texto con llaves o corchetes, ponlo entre comillas."}

# Keys
reading.repeated_key: {en: "The key “{found}” is repeated: it is already on line {line}.", es: "La clave «{found}» está repetida: ya aparece en la línea {line}."}
reading.unknown_key: {en: "Unknown key “{found}”. {advice}", es: "Clave desconocida: «{found}». {advice}"}
reading.stray: {en: "“{found}” is not a known key and has no value. Between brackets a comma ends a value: put a text with a comma in quotes, and write decimals with a point.", es: "«{found}» no es una clave conocida y no tiene valor. Entre llaves, una coma termina el valor: pon entre comillas el texto que lleve comas y escribe los decimales con punto."}
reading.missing: {en: "The key “{key}” is missing.", es: "Falta la clave «{key}»."}
reading.did_you_mean: {en: "Did you mean “{meant}”?", es: "¿Quisiste decir «{meant}»?"}
reading.choices: {en: "Expected one of: {choices}", es: "Las opciones son: {choices}"}

# Values
reading.unknown_value: {en: "Unknown value “{found}”. {advice}", es: "Valor desconocido: «{found}». {advice}"}
reading.no_value: {en: "The value is missing. If it starts with #, put it in quotes.", es: "Falta el valor. Si empieza por #, ponlo entre comillas."}
reading.no_text: {en: "The text is empty.", es: "El texto está vacío."}
reading.control: {en: "The text holds the control character {code}. Between double quotes a backslash starts an escape: use single quotes.", es: "El texto contiene el carácter de control {code}. Entre comillas dobles, una barra invertida inicia un escape: usa comillas simples."}
reading.not_single: {en: "Expected a single value, not a list or a mapping. If it is a text with brackets or a colon, put it in quotes.", es: "Se esperaba un solo valor, no una lista ni un grupo de claves. Si es un texto con llaves, corchetes o dos puntos, ponlo entre comillas."}
reading.not_list: {en: "Expected a list: [a, b], or one “- item” a line.", es: "Se esperaba una lista: [a, b], o un «- elemento» por línea."}
reading.not_mapping: {en: "Expected keys with their values: {{key: value}}, or one “key: value” a line.", es: "Se esperaban claves con sus valores: {{clave: valor}}, o un «clave: valor» por línea."}
reading.not_whole: {en: "Expected a whole number, not “{found}”.", es: "Se esperaba un número entero, no «{found}»."}
reading.not_number: {en: "Expected a number, not “{found}”.", es: "Se esperaba un número, no «{found}»."}
reading.grouped: {en: "“{found}” could have thousands or decimals. Write it with no thousands separator, and any decimals after a point.", es: "«{found}» podría llevar miles o decimales. Escríbelo sin separador de miles y, si hay decimales, con punto."}
reading.not_flag: {en: "Expected true or false, not “{found}”.", es: "Se esperaba true (sí) o false (no), y dice «{found}»."}
reading.not_date: {en: "Expected a date such as 2025-03-31 18:30:00, not “{found}”.", es: "Se esperaba una fecha como 2025-03-31 18:30:00, no «{found}»."}
reading.not_id: {en: "“{found}” cannot be an id. Expected one word of up to {count} letters, digits, _ or -, with no spaces.", es: "«{found}» no sirve como identificador. Se esperaba una sola palabra de hasta {count} letras, cifras, _ o -, sin espacios."}
reading.not_colour: {en: "Expected a colour such as \"#ff8800\", not “{found}”.", es: "Se esperaba un color como \"#ff8800\", no «{found}»."}
reading.picture_outside: {en: "“{found}” is not inside the config folder. Expected a short path from that folder, such as portals/mine.png.", es: "«{found}» no está dentro de la carpeta de configuración. Se esperaba una ruta corta desde esa carpeta, como portals/mio.png."}
reading.picture_type: {en: "“{found}” is not the name of a picture. Expected one that ends in: {types}", es: "«{found}» no es el nombre de una imagen. Se esperaba uno terminado en: {types}"}
reading.range: {en: "{found} is out of range. Expected {low} to {high}.", es: "{found} está fuera de rango. Se esperaba de {low} a {high}."}
reading.at_least: {en: "{found} is out of range. Expected {count} or more.", es: "{found} está fuera de rango. Se esperaba {count} o más."}
reading.at_most: {en: "{found} is out of range. Expected {count} or less.", es: "{found} está fuera de rango. Se esperaba {count} o menos."}
reading.above: {en: "{found} is out of range. Expected more than {count}.", es: "{found} está fuera de rango. Se esperaba más de {count}."}
reading.below: {en: "{found} is out of range. Expected less than {count}.", es: "{found} está fuera de rango. Se esperaba menos de {count}."}
reading.too_long: {en: "The text is too long. Expected at most {count} characters.", es: "El texto es demasiado largo. Se admiten hasta {count} caracteres."}
reading.exactly: {en: "There {found:is|are} {found} {found:entry|entries}. Expected exactly {count}.", es: "Hay {found} {found:entrada|entradas}. Debe haber exactamente {count}."}
reading.too_few_items: {en: "There {found:is|are} {found} {found:entry|entries}. Expected at least {count}.", es: "Hay {found} {found:entrada|entradas}. Debe haber al menos {count}."}
reading.too_many_items: {en: "There {found:is|are} {found} {found:entry|entries}. Expected at most {count}.", es: "Hay {found} {found:entrada|entradas}. Puede haber como mucho {count}."}
reading.invalid: {en: "“{found}” is not a valid value here.", es: "«{found}» no es un valor válido aquí."}

# Config folders
config.no_folder: {en: "There is no such folder.", es: "Esta carpeta no existe."}
config.not_a_folder: {en: "This is a file. Expected the folder that holds the YAML files.", es: "Esto es un archivo. Se esperaba la carpeta que contiene los archivos YAML."}
config.cannot_copy: {en: "The games could not be copied to {folder} ({cause}).", es: "No se pudieron copiar los juegos a {folder} ({cause})."}
config.repeated_id: {en: "The id “{found}” is repeated: it is already on line {line}.", es: "El identificador «{found}» está repetido: ya aparece en la línea {line}."}
config.unknown_level: {en: "Unknown level “{found}”: a level can change its name, but not its id. {advice}", es: "Nivel desconocido: «{found}». Un nivel puede cambiar de nombre, pero no de identificador. {advice}"}
config.unknown_tool: {en: "Unknown tool “{found}”. {advice}", es: "Herramienta desconocida: «{found}». {advice}"}
config.unknown_dimension: {en: "Unknown dimension “{found}”. {advice}", es: "Dimensión desconocida: «{found}». {advice}"}
config.tall_stack: {en: "{found} portals make a stack of more than {height}. Expected at most {count} portals.", es: "Con {found} portales, alguna pila tendría más de {height}. Puede haber como mucho {count} portales."}
config.empty_stack: {en: "With {found} {found:portal|portals} a stack would start empty, at least in the short game. Expected at least {count} portals.", es: "Con {found} {found:portal|portales}, alguna pila empezaría vacía, al menos en la partida corta. Debe haber al menos {count} portales."}
config.small_deck: {en: "A deck of {found} {found:card|cards} is too small to deal {seats} hands of {hand}, turn up {open} and leave one to draw. Expected at least {count} cards.", es: "Un mazo de {found} {found:carta|cartas} no alcanza para repartir {seats} manos de {hand}, descubrir {open} y dejar una para robar. Debe haber al menos {count} cartas."}
config.unpayable: {en: "No cards could pay for this portal: it needs {count} × “{tool}”, and the deck has {found}. Add cards with that tool, or change the portal's tools.", es: "Ninguna combinación de cartas paga este portal: necesita {count} × «{tool}» y el mazo tiene {found}. Añade cartas con esa herramienta o cambia las del portal."}
config.no_seal: {en: "No card has the action “seal”, so no player could seal a portal. Expected it on at least one card.", es: "Ninguna carta tiene la acción «seal», así que nadie podría sellar un portal. Debe tenerla al menos una carta."}
