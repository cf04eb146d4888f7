format: 1

board: {radius: 4}

turn: {actions: 2}

elements:
  - {id: fire, name: {es: Fuego, en: Fire}, colour: "#e8542f"}
  - {id: earth, name: {es: Tierra, en: Earth}, colour: "#6f9a3c"}
  - {id: ice, name: {es: Hielo, en: Ice}, colour: "#b9ecf5"}
  - {id: water, name: {es: Agua, en: Water}, colour: "#2f6fd8"}
  - {id: wind, name: {es: Viento, en: Wind}, colour: "#b58ae0"}
  - {id: lightning, name: {es: Rayo, en: Lightning}, colour: "#f5cf3a"}
